#pragma once

#include "model/raster/stencil.hpp"

#include <QPolygonF>

#include <random>

/// Plain loops that judge polygons against pixels.
namespace hitmask::app {

/// Blobs with holes, noise full of corner contacts, or lines one pixel wide.
Bitmap awkwardMask(std::mt19937& random, QSize size);

/// Positive for a ring that runs clockwise on screen.
double signedArea(const QPolygonF& ring);
/// The pixels whose centres lie in any of the polygons.
Bitmap filledByCentre(const std::vector<QPolygonF>& polygons, QSize size);
/// How far from the mask's edge `covers` disagrees with it, at worst, at nine points in each pixel.
double worstStray(const Bitmap& mask, const std::function<bool(QPointF)>& covers);

} // namespace hitmask::app
