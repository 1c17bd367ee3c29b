#pragma once

#include "model/polygons/outlines.hpp"

namespace hitmask::app {

/// One side of a face. Sides run clockwise on screen, and refer to each other by their places in a `Mesh`.
struct MeshSide {
    static constexpr int none = -1;

    QPoint from;
    int next = none;
    int previous = none;
    /// The same edge as the neighbouring face has it; `none` on the shape's rings.
    int twin = none;
};

using Mesh = std::vector<MeshSide>;

/// Triangles between the shape's own vertices that cover it exactly, and are as plump as they can be
/// (the constrained Delaunay triangulation).
Mesh triangulate(const Shape& shape);

} // namespace hitmask::app
