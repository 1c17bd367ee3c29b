#pragma once

#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// The project with collision layers, recipes and choices for these maps, which have just joined it from one
/// source. Maps whose layers have the names of a level that was decided before take that one's choices.
/// Only the sheets in `newSheets` get another solid recipe than they have.
Project withProposedLevels(const Snapshot& snapshot, const std::vector<MapId>& maps,
                           const std::vector<SheetId>& newSheets);

/// The first layer with this role. If there is none it is added, with this name.
LayerId layerFor(Project& project, Role role, const QString& name);

} // namespace hitmask::app
