#pragma once

#include "model/raster/stencil.hpp"

#include <QPolygon>

namespace hitmask::app {

/// The pixels from `from` to `to`, both included, each touching the one before.
QPolygon linePixels(QPoint from, QPoint to);
/// The filled ellipse that touches each side of a rectangle of this size.
Bitmap ellipseBitmap(QSize size);
/// The pixels on the polygon's edges and, by the even-odd rule, inside it.
Stencil polygonStencil(const QPolygon& corners);
/// The pixels whose centres lie in the convex hull of the solid pixels' centres.
Bitmap convexHull(const Bitmap& bitmap);
/// The solid pixels that lie within `thickness` of an empty one.
Bitmap borderOf(const Bitmap& bitmap, int thickness);

} // namespace hitmask::app
