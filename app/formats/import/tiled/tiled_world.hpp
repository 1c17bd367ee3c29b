#pragma once

#include "formats/import/importers.hpp"

namespace hitmask::app {

bool isTiledWorld(const FileData& file);
/// The maps that it lists or that its patterns find, each with its place.
Source importTiledWorld(const FileData& file, SourceFiles& files);

} // namespace hitmask::app
