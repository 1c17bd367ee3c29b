#pragma once

#include "formats/export/exporters.hpp"

/// All that a `.hitmask` file holds, as JSON. The two formats differ only in how they give a mask.
namespace hitmask::app {

inline constexpr auto outlinesChoices = std::to_array<ExportOption::Choice>({
    {"cells", "Cell by cell"},
    {"merged", "Also merged, with no seams"},
});
inline constexpr ExportOption outlinesOption = {"outlines",
                                                "Maps",
                                                "How a map's layers are outlined: by cells (the default), or "
                                                "also merged, with no seams for a body to catch on.",
                                                ExportOption::Kind::Choice,
                                                "cells",
                                                outlinesChoices};

inline constexpr auto shapeJsonOptions = std::array{maxErrorOption, outlinesOption};

std::vector<FileData> renderPixelJson(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress);
std::vector<FileData> renderShapeJson(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress);

} // namespace hitmask::app
