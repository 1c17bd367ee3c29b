#pragma once

#include "model/raster/stencil.hpp"

#include <QPolygon>

/// Masks as polygons, for engines that have no pixel collision. Vertices are corners of pixels, in the
/// frame's coordinates, and a ring does not repeat its first vertex.
namespace hitmask::app {

/// One 8-connected island. Rings never cross, but may touch where pixels meet only at a corner.
struct Shape {
    /// Clockwise on screen.
    QPolygon outline;
    /// Anticlockwise on screen.
    std::vector<QPolygon> holes = {};

    bool operator==(const Shape&) const = default;
};

/// The mask's outlines, simplified so that none strays more than `maxError` pixels; 0 is exact.
/// Every island and hole survives. What lies on the frame's edge stays exact, so that tiles still meet,
/// except that a slope loses the step at its foot.
std::vector<Shape> shapesOf(const Bitmap& mask, double maxError);

/// In a level no ring becomes a triangle, and long floors and walls stay level and upright.
enum class Outlined { Frame, Level };

/// The same for exact rings within a frame, where each island's holes follow it.
std::vector<Shape> simplified(const std::vector<Outline>& rings, QSize frame, double maxError, Outlined what);

int vertexCount(const std::vector<Shape>& shapes);

} // namespace hitmask::app
