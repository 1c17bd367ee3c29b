#pragma once

#include "model/project/hand_edits.hpp"
#include "model/raster/hit_shape.hpp"

namespace hitmask::app {

enum class ToolId {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Polygon,
    Fill,
    Wand,
    Select,
    Frames,
    Picker,
    Floor,
    Shape,
    Point,
    Pivot
};

/// How the tools behave.
struct ToolOptions {
    static constexpr int largestBrush = 64;

    ToolId tool = ToolId::Brush;
    Ink ink = Ink::Add;
    int brushSize = 1;
    bool brushIsRound = true;
    bool fillsShapes = true;
    int wandTolerance = 0;
    bool wandIsContiguous = true;
    bool staysInArt = false;
    bool staysInFrame = false;
    /// Both mirror about the middle of each frame.
    bool mirrorsHorizontally = false;
    bool mirrorsVertically = false;
    ShapeKind shapeKind = ShapeKind::box;
    /// The point that the Point tool places.
    QString pointName = "point";

    bool operator==(const ToolOptions&) const = default;
};

/// How masks are shown.
struct ViewOptions {
    enum class Style {
        /// The art outside the mask is dimmed.
        Both,
        /// The art as it is, with outlines.
        Art,
        Mask,
    };

    Style style = Style::Both;
    /// Masks alone, for as long as a key is held.
    bool isPeeking = false;
    /// No layer but the current one.
    bool isSolo = false;
    bool marksHandEdits = false;
    bool showsPixelGrid = true;
    bool showsFrameGrid = true;
    bool showsOnionSkin = false;
    /// The outlines that shape exports write.
    bool showsShapes = false;

    Style shownStyle() const { return isPeeking ? Style::Mask : style; }
    bool showsArt() const { return shownStyle() != Style::Mask; }

    bool operator==(const ViewOptions&) const = default;
};

} // namespace hitmask::app
