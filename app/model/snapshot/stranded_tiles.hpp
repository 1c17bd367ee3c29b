#pragma once

#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// A tile with edits that has moved in its picture, while a map still shows the place that it left.
struct StrandedTile {
    FrameId id = {};
    int formerFrame = 0;
    int frame = 0;
    const TileMap* map = nullptr;
};

std::vector<StrandedTile> strandedTiles(const Snapshot& snapshot, const Sheet& sheet);
/// The sheet's frames that the project's maps use, or one of them.
std::set<int> framesInUse(const Snapshot& snapshot, SheetId sheet, const TileMap* only = nullptr);

} // namespace hitmask::app
