#pragma once

#include "formats/disk/files.hpp"

namespace hitmask::app {

/// Set for a file of a known kind that Hitmask does not read: what it is, and how to get at its art.
std::optional<Error> foreignKind(const FileData& file);

} // namespace hitmask::app
