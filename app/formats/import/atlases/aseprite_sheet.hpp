#pragma once

#include "formats/import/atlases/packed_page.hpp"

/// Where the JSON that Aseprite exports means something else than TexturePacker's, or more.
namespace hitmask::app {

/// Inner padding counts in a frame's rectangle, but not in the size of the part that was kept. Gives the
/// rectangle without it.
QRect withoutInnerPadding(const QRect& padded, QSize kept);

/// In a sheet that is split by its grid, a frame is one cell, but its offset counts from the sprite's corner.
/// If the frames are such, makes their offsets count from the cell's, and gives true.
bool moveIntoGridCells(std::vector<PackedFrame>& frames, const JsonValue& meta);

/// Adds tags as animations, and the pivots of slices. Throws `Refusal`.
void readAsepriteNotes(Art& art, const JsonValue& meta, bool isSplitByGrid);

} // namespace hitmask::app
