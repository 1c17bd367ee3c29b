#pragma once

#include "model/attaching/art_supply.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// Sees to it that every tileset of every map has a sheet, unless the user has removed that. A tileset that
/// was renamed or moved takes its old sheet along, with all its edits; any other gets a new one. `before`
/// may still have the art of a sheet that has lost it.
void giveTilesetsSheets(Project& project, ArtSupply& supply, const Snapshot& before);

/// Null if it has none.
const SheetEntry* sheetOfTileset(const Project& project, const MapEntry& map, const MapTileset& tileset);
SharedArt artOfTileset(ArtSupply& supply, const MapEntry& map, const MapTileset& tileset);
/// Whether two tilesets cut one picture in the same way, and give its tiles the same tags and shapes.
bool saysTheSame(const SharedArt& first, const SharedArt& second);
/// Takes away each of these sheets that is an embedded copy of an earlier one, whose sheet its map then
/// shares.
void shareTilesets(Project& project, ArtSupply& supply, const std::vector<SheetId>& sheets);

} // namespace hitmask::app
