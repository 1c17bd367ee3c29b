#pragma once

#include "model/snapshot/snapshot.hpp"

#include <set>

namespace hitmask::app {

/// The frames of one sheet and layer that may differ between two versions of a project.
struct StaleFrames {
    bool all = false;
    /// Counts only when `all` is false.
    std::set<int> some;

    bool isEmpty() const { return !all && some.empty(); }
};

/// Where the generated masks may differ. The work grows with the change, not with the sheet.
/// `after` has the sheet and the layer.
StaleFrames staleGenerated(const Snapshot& before, const Snapshot& after, SheetId sheet, LayerId layer);
/// Where the final masks may differ.
StaleFrames staleMasks(const Snapshot& before, const Snapshot& after, SheetId sheet, LayerId layer);

} // namespace hitmask::app
