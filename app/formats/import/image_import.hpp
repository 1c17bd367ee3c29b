#pragma once

#include "formats/import/importers.hpp"

namespace hitmask::app {

bool isImage(const FileData& file);
Source importImage(const FileData& file);

} // namespace hitmask::app
