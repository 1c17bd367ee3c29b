#pragma once

#include "formats/export/exporters.hpp"

namespace hitmask::app {

inline constexpr auto pngOptions = std::array{sheetOption, layerOption};

/// One layer of one sheet in the sheet's layout: opaque white where solid, transparent elsewhere.
Result<std::vector<FileData>> renderPng(const Project& project, const ExportTarget& target);

} // namespace hitmask::app
