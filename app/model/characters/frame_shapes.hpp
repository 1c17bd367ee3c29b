#pragma once

#include "model/snapshot/sheet.hpp"

namespace hitmask::app {

/// The shapes that a frame has, from wherever they are kept. Of two with one name the narrower scope wins.

/// Widest first.
enum class ShapeScope { Slice, Sheet, Animation, Frame };

struct FrameShape {
    QString name;
    /// From the frame's anchor.
    HitShape shape;
    /// Whose it is. For an override, whose shape it stands in for.
    ShapeScope scope = ShapeScope::Frame;
    /// For `ShapeScope::Animation`.
    QString animation = {};
    /// The frame has its own in place of the shared one.
    bool isOverride = false;

    bool isShared() const { return scope != ShapeScope::Frame && !isOverride; }
    bool operator==(const FrameShape&) const = default;
};

/// Both in the order of their names. The second is what the frame would have without any say of its own.
std::vector<FrameShape> shapesOn(const Sheet& sheet, LayerId layer, int frame);
std::vector<FrameShape> sharedShapesOn(const Sheet& sheet, LayerId layer, int frame);
std::optional<FrameShape> shapeNamed(const Sheet& sheet, LayerId layer, int frame, const QString& name);

/// False only if the frame has none, and quick.
bool mayHaveShapes(const Sheet& sheet, LayerId layer, int frame);
/// Their pixels within `area`, which is in the frame's coordinates.
Stencil shapePixels(const Sheet& sheet, LayerId layer, int frame, const QRect& area);

} // namespace hitmask::app
