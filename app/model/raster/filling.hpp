#pragma once

#include "model/raster/stencil.hpp"

#include <QPolygonF>
#include <QTransform>

/// From shapes with fractional corners to pixels. A pixel belongs to a shape when its centre does; a centre
/// on the edge belongs to the shape on its right, or below it.
namespace hitmask::app {

/// The pixels whose centres lie in the rectangle.
QRect pixelsIn(const QRectF& rect);
/// The pixels of `area` inside the polygon, by the even-odd rule.
Stencil filledPolygon(const QPolygonF& polygon, const QRect& area);
/// The pixels of `area` that the bitmap covers once it is transformed.
Stencil transformedBitmap(const Bitmap& bitmap, const QTransform& transform, const QRect& area);

} // namespace hitmask::app
