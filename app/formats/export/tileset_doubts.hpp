#pragma once

#include "model/base/progress.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// What an export of `TilesetMasks` holds.
struct TilesetContent {
    QString path;
    std::vector<const Sheet*> sheets;
    std::vector<const Layer*> layers;
    /// Those that the game builds from the tileset.
    std::vector<const TileMap*> maps;
    /// How to give this engine a whole level instead.
    QString remedy;
};

/// Where levels that are built from the tileset would not collide as they do in the editor. Throws `Refusal`.
std::vector<Error> tilesetDoubts(const Snapshot& snapshot, const TilesetContent& content,
                                 const Progress& progress);

} // namespace hitmask::app
