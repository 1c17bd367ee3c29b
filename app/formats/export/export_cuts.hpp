#pragma once

#include "formats/export/exporters.hpp"

namespace hitmask::app {

// What a target leaves out of masks that reach past their frames. These throw `Refusal`.

/// The cells of a map have no room for that.
std::vector<Error> cutsInMaps(const Snapshot& snapshot, const ExportTarget& target, const Progress& progress);
/// The same for the target's map alone: on its layers or else all, and on its one layer.
std::vector<Error> cutsInLevel(const Snapshot& snapshot, const ExportTarget& target,
                               const Progress& progress);
std::vector<Error> cutsInMapPicture(const Snapshot& snapshot, const ExportTarget& target,
                                    const Progress& progress);
/// Nor has a picture of the target's sheet and layer.
std::vector<Error> cutsInPicture(const Snapshot& snapshot, const ExportTarget& target,
                                 const Progress& progress);

} // namespace hitmask::app
