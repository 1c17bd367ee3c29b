#pragma once

#include "formats/export/godot/sheet_atlas.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

struct AtlasMatch {
    std::vector<SheetAtlas> atlases;
    /// Another atlas holds what an earlier export wrote, and this export leaves it alone.
    bool leavesEarlierWork = false;
    std::vector<Error> warnings = {};
};

/// Finds the atlases that show the sheets, and adds one for each sheet that has none. Without `named` sheets:
/// those that the TileSet shows, or else the `usualTilesets`. Throws `Refusal`.
AtlasMatch matchAtlases(GodotDocument& tileset, const Snapshot& snapshot, std::vector<const Sheet*> named);

} // namespace hitmask::app
