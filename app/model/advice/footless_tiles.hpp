#pragma once

#include "model/base/progress.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// The tiles that the maps mean to collide on the layer, but that never lie with a foot: their object goes on
/// into a neighbour in the tileset's picture which the maps do not place beside them. It throws as a
/// `MaskGenerator` does.
std::set<int> footlessTiles(const Snapshot& snapshot, const Sheet& sheet, LayerId layer,
                            const Progress& progress = {});

} // namespace hitmask::app
