#pragma once

#include "editing/tools/tools.hpp"

namespace hitmask::app {

/// The tools that place what stays editable: shapes, points and pivots.

std::unique_ptr<Gesture> beginShape(Editor& editor, const Pointer& pointer);
std::unique_ptr<Gesture> beginPoint(Editor& editor, const Pointer& pointer);
std::unique_ptr<Gesture> beginPivot(Editor& editor, const Pointer& pointer);

/// What a press of the Shape tool takes hold of.
struct ShapeGrip {
    FrameShape shape;
    /// The sides that move. With none, all of it does.
    Qt::Edges edges = {};
};

/// On the current frame and layer: a handle of the selected shape, or else the smallest shape there.
std::optional<ShapeGrip> shapeGripAt(const Workspace& workspace, const Pointer& pointer);

/// The current frame's point that a press of the Point tool takes hold of.
std::optional<QString> pointNameAt(const Workspace& workspace, const Pointer& pointer);

/// Each handle of a shape's rectangle, with its place.
std::vector<std::pair<Qt::Edges, QPointF>> handlesOf(const QRect& rect);

} // namespace hitmask::app
