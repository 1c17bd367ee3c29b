#pragma once

#include "model/attaching/art_supply.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// `joined` is the project of `before` with one more source. This gives the new maps collision layers and
/// choices, and their new tilesets recipes, except for the `kept` settings of the solid layer. Maps whose
/// layers have the names of a level that was decided before take that one's choices, and embedded copies of a
/// tileset share its sheet.
Snapshot withProposedLevels(Project joined, ArtSupply& supply, const Snapshot& before, Settings kept = {});

/// The first layer with this role. If there is none it is added, with this name.
LayerId layerFor(Project& project, Role role, const QString& name);

} // namespace hitmask::app
