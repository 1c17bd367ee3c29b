#pragma once

#include "formats/export/godot/atlas.hpp"
#include "formats/export/godot/godot_project.hpp"

namespace hitmask::app {

/// How the keys of a TileSet's atlases start. Its layers must come before them: to load one later is to
/// insert it, which moves the tiles' data on to the next.
inline constexpr auto sourceKeyStart = "sources/";

/// An atlas of the TileSet that shows one of the project's sheets.
struct SheetAtlas {
    Atlas atlas;
    const Sheet* sheet;
    /// Set where the texture has the frames in a grid of Hitmask's, and not as the art has them.
    std::optional<FrameGrid> frameGrid = {};
    /// Hitmask added the atlas, and so adds the tiles that the art gains.
    bool isOurs = false;
    /// Where the export writes the texture; empty if it does not.
    QString copyPath = {};
    /// The fingerprints of the polygons and tags that the last export wrote, and of those that this one does.
    QSet<int> written = {};
    std::vector<int> writing = {};

    QSize textureSize() const { return frameGrid ? frameGrid->pictureSize : sheet->art->image.size(); }
    QRect placeOf(int frame) const;
    /// Notes in the atlas what this export wrote.
    void writeRecord() const;
};

struct AtlasMatch {
    std::vector<SheetAtlas> atlases;
    /// Another atlas holds what an earlier export wrote, and this export leaves it alone.
    bool leavesEarlierWork = false;
    std::vector<Error> warnings = {};
};

/// Finds the atlases that show the sheets, and adds one for each sheet that has none. Without `named` sheets:
/// those that the TileSet shows, or else the project's tilesets, or else its first sheet. Throws `Refusal`.
AtlasMatch matchAtlases(GodotDocument& tileset, const Snapshot& snapshot, std::vector<const Sheet*> named);

} // namespace hitmask::app
