#pragma once

#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// By sheet and frame, pixels in the coordinates of that sheet's image.
using TilePixels = std::map<SheetId, std::map<int, Stencil>>;

/// Where tiles lie on each other, which of them a pixel of the map belongs to.
enum class Reach { TopTile, EveryTile };

/// The pixels of tiles that lie under some of a map's, among the tiles that count for a collision layer.
TilePixels tilePixelsUnder(const Snapshot& snapshot, const TileMap& map, LayerId layer,
                           const Stencil& covered, Reach reach);

} // namespace hitmask::app
