#pragma once

#include "formats/export/exporters.hpp"

namespace hitmask::app {

/// What the target leaves out of masks that reach past their frames. A picture has no room for that, and nor
/// have the cells of a map. Throws `Refusal`.
std::vector<Error> cutsOf(const Snapshot& snapshot, const ExportTarget& target, const Progress& progress);

} // namespace hitmask::app
