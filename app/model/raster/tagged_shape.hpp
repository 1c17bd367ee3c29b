#pragma once

#include "model/base/tags.hpp"
#include "model/raster/stencil.hpp"

#include <QPolygonF>

#include <functional>

namespace hitmask::app {

/// A shape that a designer drew on a map or a tile.
struct TaggedShape {
    QPolygonF outline;
    /// It has no area, and stands for the pixels that it runs through.
    bool isLine = false;
    Tags tags = {};

    /// Holds all its pixels.
    QRectF bounds() const;
    /// How many pixels a line has, about.
    double length() const;

    bool operator==(const TaggedShape&) const = default;
};

/// Gives a line's pixels in small parts. Each shares a side with the one before, so that nothing slips
/// through at a corner.
void traceLine(const QPolygonF& line, const std::function<void(const Stencil&)>& take);
/// The shape's pixels in a frame of this size. A line on the right or bottom edge counts as inside.
Bitmap shapeInFrame(const TaggedShape& shape, QSize frame);

} // namespace hitmask::app
