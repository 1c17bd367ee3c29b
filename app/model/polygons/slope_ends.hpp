#pragma once

#include "model/raster/stencil.hpp"

namespace hitmask::app {

/// A corner of an exact outline at which a slope meets the frame's edge, and where on that edge it belongs.
struct SlopeEnd {
    /// Places in the ring: of the corner, and of its neighbour on the slope.
    int corner;
    int inner;
    QPoint target;
    /// The target lies beside the solid pixels of the frame's edge, and not among them.
    bool addsArea;
};

/// The ends that are not where they belong, those of floors before those of ceilings.
std::vector<SlopeEnd> slopeEndsOf(const std::vector<Point>& ring, QSize frame);

} // namespace hitmask::app
