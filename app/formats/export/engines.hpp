#pragma once

#include "formats/export/exporters.hpp"

namespace hitmask::app {

/// What the user is looking at. Either may be null.
struct ShownParts {
    const Sheet* sheet = nullptr;
    const TileMap* map = nullptr;
};

/// What a game is made with, and the exports that suit it.
struct Engine {
    const char* name;
    /// A sentence or two on what to do with those files.
    const char* advice;
    /// An export has no path yet, unless it amends one of the project's own files.
    std::vector<ExportTarget> (*propose)(const Snapshot&, ShownParts shown);
};

std::span<const Engine> engines();

} // namespace hitmask::app
