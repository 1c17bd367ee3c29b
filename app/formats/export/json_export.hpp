#pragma once

#include "formats/export/exporters.hpp"

/// All that a `.hitmask` file holds, as JSON. The two formats differ only in how they give a mask.
namespace hitmask::app {

inline constexpr auto outlinesChoices = std::to_array<ExportOption::Choice>({
    {"cells", "Cell by cell"},
    {"merged", "Also merged, with no seams"},
});
inline constexpr ExportOption outlinesOption = {
    "outlines",
    "Maps",
    "For a map's shapes: cells (the default) outlines each cell, and merged adds outlines of each whole "
    "layer, with no seams for a body to catch on.",
    ExportOption::Kind::Choice,
    "cells",
    outlinesChoices};

inline constexpr auto shapeJsonOptions = std::array{maxErrorOption, outlinesOption};

std::vector<FileData> renderPixelJson(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress);
std::vector<FileData> renderShapeJson(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress);

} // namespace hitmask::app
