#pragma once

#include "model/base/progress.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// By sheet, the tiles on the map's layers for collision whose masks stop just short of their cells' edges,
/// so that walls of them have slits. Slopes and half tiles are none. It throws as a `MaskGenerator` does.
std::map<SheetId, std::set<int>> gappedMarkers(const Snapshot& snapshot, const TileMap& map, LayerId layer,
                                               const Progress& progress = {});

/// With the whole frame as the mask of those that any map has on a solid layer.
Project withMarkersFilled(const Snapshot& snapshot);

} // namespace hitmask::app
