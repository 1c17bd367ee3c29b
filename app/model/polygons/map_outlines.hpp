#pragma once

#include "model/base/progress.hpp"
#include "model/polygons/outlines.hpp"

namespace hitmask::app {

/// The outlines of a whole map layer, in its pixels, as if its cells were one mask. Every ring has at least
/// four vertices, as Box2D's chains need. Solid and wrapping sides add nothing.
std::vector<Shape> mergedOutlines(MapView map, double maxError, const Progress& progress = {});

} // namespace hitmask::app
