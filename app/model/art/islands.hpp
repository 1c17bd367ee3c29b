#pragma once

#include "model/raster/stencil.hpp"

namespace hitmask::app {

/// The box of each separate sprite, in reading order. Sprites whose boxes overlap, such as a ring and the dot
/// in it, count as one, so no two boxes overlap.
std::vector<QRect> spriteBoxes(const Bitmap& solid);

} // namespace hitmask::app
