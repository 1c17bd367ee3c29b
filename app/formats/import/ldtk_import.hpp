#pragma once

#include "formats/import/importers.hpp"

namespace hitmask::app {

bool isLdtk(const FileData& file);
Source importLdtk(const FileData& file, SourceFiles& files);

} // namespace hitmask::app
