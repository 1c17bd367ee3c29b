#pragma once

#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// Whether a level seems to be seen from above rather than from the side. `layers` are its collision.
bool looksSeenFromAbove(const Snapshot& snapshot, const TileMap& map, std::span<const Obstacle> layers);

} // namespace hitmask::app
