#pragma once

#include "model/raster/stencil.hpp"

namespace hitmask::app {

/// Rectangles that cover exactly the solid pixels.
std::vector<QRect> rectangleCover(const Bitmap& mask);

} // namespace hitmask::app
