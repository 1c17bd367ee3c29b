// The level's tiles as they are drawn. A mask file holds only what collides, so these come from the Tiled
// map.
#pragma once

#include <string>
#include <vector>

namespace platformer {

struct Scenery {
    int columns = 0;
    /// From back to front. Each has its cells row by row: 0 for none, or else a tile counted from 1.
    std::vector<std::vector<int>> layers;
};

/// Reads just enough of the format for the sample's level: one tileset, and layers in CSV. Throws
/// std::runtime_error if there are none.
Scenery read_scenery(const std::string& path);

} // namespace platformer
