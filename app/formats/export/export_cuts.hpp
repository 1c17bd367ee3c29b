#pragma once

#include "formats/export/exporters.hpp"

namespace hitmask::app {

/// What the target leaves out of masks that reach past their frames. A picture has no room for that, and nor
/// have the cells of a map. Throws `Refusal`.
std::vector<Error> cutsOf(const Snapshot& snapshot, const ExportTarget& target, const Progress& progress);
/// The same for one layer of a sheet that is written frame by frame. There is at most one.
std::vector<Error> frameCutsOf(const Snapshot& snapshot, const Sheet& sheet, const Layer& layer,
                               const QString& path, const Progress& progress);

} // namespace hitmask::app
