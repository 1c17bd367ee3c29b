#pragma once

#include "formats/import/importers.hpp"

namespace hitmask::app {

bool isTiledMap(const FileData& file);
Source importTiledMap(const FileData& file, SourceFiles& files);

} // namespace hitmask::app
