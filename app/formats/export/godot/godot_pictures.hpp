#pragma once

#include "formats/disk/files.hpp"
#include "formats/export/frame_grid.hpp"

namespace hitmask::app {

/// Frames in the art's own layout, or in `grid`. What a tileset calls transparent is so.
QImage pictureForGodot(const Art& art, const std::optional<FrameGrid>& grid = {});
/// Adds the picture to `files`, unless another program, such as an optimiser, has saved the same there.
void addPictureFile(std::vector<FileData>& files, const QString& path, const QImage& picture);

} // namespace hitmask::app
