#include "editing/tools/tools.hpp"

#include "editing/tools/character_tools.hpp"
#include "editing/tools/drawing_tools.hpp"
#include "editing/tools/flooding_tools.hpp"
#include "editing/tools/pointing_tools.hpp"

namespace hitmask::app {

std::span<const Tool> tools() {
    constexpr ToolTraits paints = ToolTrait::Paints;
    constexpr ToolTraits inks = paints | ToolTrait::Ink;
    constexpr ToolTraits draws = inks | ToolTrait::Brush;
    constexpr ToolTraits shapes = draws | ToolTrait::Filling;
    static constexpr auto table = std::to_array<Tool>({
        {ToolId::Brush, "brush", "Brush", "B", "The right button erases. Shift+click draws a line.", draws,
         beginBrush},
        {ToolId::Eraser, "eraser", "Eraser", "E", "Shift+click erases a line.", paints | ToolTrait::Brush,
         beginEraser},
        {ToolId::Line, "line", "Line", "L", "Shift snaps the angle.", draws, beginLine},
        {ToolId::Rectangle, "rectangle", "Rectangle", "U", "Shift makes a square.", shapes, beginRectangle},
        {ToolId::Ellipse, "ellipse", "Ellipse", "Shift+U", "Shift makes a circle.", shapes, beginEllipse},
        {ToolId::Polygon, "polygon", "Polygon", "Shift+D",
         "Click the corners. Enter or a double click closes it.", shapes, beginPolygon},
        {ToolId::Fill, "fill", "Bucket", "G", "Fills an empty area; the right button clears a solid one.",
         inks, beginFill},
        {ToolId::Wand, "wand", "Wand", "W", "Paints where the art has the colour that you click.",
         inks | ToolTrait::Tolerance, beginWand},
        {ToolId::Select,
         "select",
         "Select Pixels",
         "M",
         "Drag a rectangle, then drag it to move the mask. Ctrl copies.",
         {},
         beginSelect},
        {ToolId::Frames,
         "frames",
         "Select Frames",
         "V",
         "Click or drag over frames. Ctrl or Shift adds to the selection.",
         {},
         beginFrames},
        {ToolId::Picker,
         "picker",
         "Pick Key Colour",
         "I",
         "Click a colour to make it empty. Alt does this with any tool.",
         {},
         beginPicker},
        {ToolId::Floor,
         "floor",
         "Mark Floor",
         "K",
         "Click walkable tiles, and their colours become empty on the whole sheet.",
         {},
         beginFloor},
        {ToolId::Shape, "shape", "Shape", "C",
         "Drag out a shape that stays editable, or drag one to move it. Ctrl always starts a new one.",
         ToolTrait::ShapeKind, beginShape},
        {ToolId::Point, "point", "Point", "D",
         "Click to place a named point, such as a muzzle. The right button removes it.", ToolTrait::Places,
         beginPoint},
        {ToolId::Pivot, "pivot", "Set Pivot", "P",
         "Click to set the pivot of the selected frames. The right button resets it.", ToolTrait::Places,
         beginPivot},
    });
    return table;
}

const Tool& toolWithId(ToolId id) {
    return *std::ranges::find(tools(), id, &Tool::id);
}

} // namespace hitmask::app
