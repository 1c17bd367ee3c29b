#pragma once

#include "model/base/progress.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// One collision layer of the map, from its tilesets' masks as they are now. Any thread may call it.
Result<Map> bakeMap(const Snapshot& snapshot, const TileMap& map, LayerId layer,
                    const Progress& progress = {});

struct MapWithTiles {
    Map map;
    /// Sheets count as in the project.
    Piles tiles;
};

/// The same, with what each pixel came from.
Result<MapWithTiles> bakeMapWithTiles(const Snapshot& snapshot, const TileMap& map, LayerId layer,
                                      const Progress& progress = {});

} // namespace hitmask::app
