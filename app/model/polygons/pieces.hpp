#pragma once

#include "model/polygons/outlines.hpp"
#include "model/raster/stencil.hpp"

/// `shapesOf` a mask, cut up as engines need it. The pieces cover exactly those shapes and do not overlap.
/// Each runs clockwise on screen and has no three vertices in line.
namespace hitmask::app {

/// Box2D's limit.
constexpr int mostConvexVertices = 8;

/// Polygons that have no holes and do not touch themselves.
std::vector<QPolygon> simplePolygons(const Bitmap& mask, double maxError);
/// The same for shapes that are there already.
std::vector<QPolygon> simplePolygons(const std::vector<Shape>& shapes);
/// Convex polygons of at most `mostConvexVertices`.
std::vector<QPolygon> convexPieces(const Bitmap& mask, double maxError);
/// The same two where a stencil lies.
std::vector<QPolygon> simplePolygons(const Stencil& mask, double maxError);
std::vector<QPolygon> convexPieces(const Stencil& mask, double maxError);

} // namespace hitmask::app
