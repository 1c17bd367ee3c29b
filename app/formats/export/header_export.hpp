#pragma once

#include "formats/export/exporters.hpp"

namespace hitmask::app {

inline constexpr auto headerOptions = std::to_array<ExportOption>({
    {"prefix", "Prefix", "What the header's names start with (default: the file's name).",
     ExportOption::Kind::Text},
});

/// The `.hitmask` file as an array for C and C++, with a constant for the index of each thing that has a
/// name.
std::vector<FileData> renderHeader(const Snapshot& snapshot, const ExportTarget& target,
                                   const Progress& progress);

} // namespace hitmask::app
