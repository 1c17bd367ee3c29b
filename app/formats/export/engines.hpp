#pragma once

#include "formats/export/exporters.hpp"

namespace hitmask::app {

/// What a game is made with, and the exports that suit it.
struct Engine {
    const char* name;
    /// A sentence or two on what to do with those files.
    const char* advice;
    /// The exports have no paths yet. `shown` is the sheet that the user is looking at, or null.
    std::vector<ExportTarget> (*propose)(const Snapshot&, const Sheet* shown);
};

std::span<const Engine> engines();

} // namespace hitmask::app
