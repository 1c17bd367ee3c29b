#pragma once

#include "model/art/art.hpp"
#include "model/art/grid_hints.hpp"

namespace hitmask::app {

/// The name of a plain picture's file, and the grids that tilesets, maps and atlases in its folder cut it by.
/// Files that cannot be read say nothing.
GridHints gridHintsFor(const Art& art);

} // namespace hitmask::app
