#pragma once

#include "model/project/project.hpp"
#include "model/snapshot/art_supply.hpp"

namespace hitmask::app {

/// Sees to it that every tileset of every map has a sheet, unless the user has removed that. A tileset that
/// was renamed or moved takes its old sheet along, with all its edits; any other gets a new one.
void giveTilesetsSheets(Project& project, ArtSupply& supply);

} // namespace hitmask::app
