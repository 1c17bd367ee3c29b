#pragma once

#include "model/snapshot/art_supply.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// Sees to it that every tileset of every map has a sheet, unless the user has removed that. A tileset that
/// was renamed or moved takes its old sheet along, with all its edits; any other gets a new one. `before`
/// may still have the art of a sheet that has lost it.
void giveTilesetsSheets(Project& project, ArtSupply& supply, const Snapshot& before);

} // namespace hitmask::app
