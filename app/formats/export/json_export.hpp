#pragma once

#include "formats/export/exporters.hpp"

/// All that a `.hitmask` file holds, as JSON. The two formats differ only in how they give a mask.
namespace hitmask::app {

inline constexpr auto shapeJsonOptions = std::array{maxErrorOption};

std::vector<FileData> renderPixelJson(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress);
std::vector<FileData> renderShapeJson(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress);

} // namespace hitmask::app
