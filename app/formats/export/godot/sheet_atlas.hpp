#pragma once

#include "formats/export/frame_grid.hpp"
#include "formats/export/godot/atlas.hpp"
#include "model/snapshot/sheet.hpp"

namespace hitmask::app {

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
    /// The fingerprints of the polygons, tags and origins that the last export wrote, and of those that this
    /// one does.
    QSet<int> written = {};
    std::vector<int> writing = {};

    QSize textureSize() const { return frameGrid ? frameGrid->pictureSize : sheet->art->image.size(); }
    QRect placeOf(int frame) const;
    /// Notes in the atlas what this export wrote.
    void writeRecord() const;
};

} // namespace hitmask::app
