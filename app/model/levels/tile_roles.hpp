#pragma once

#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// A recipe under which a tile collides as it is drawn, or by its tileset's shapes if it has some.
Recipe recipeAsDrawn(const Sheet& sheet, const Project& project, std::optional<int> frame);

/// Makes these tiles collide on `target` and no other layer, or on none, in every map that has them. They
/// keep the mask that they had, and locked layers stay as they are. `project` is the snapshot's, and may have
/// `target` as one more layer. It throws as a `MaskGenerator` does.
void giveTilesTo(Project& project, const Snapshot& snapshot, const Sheet& sheet,
                 const std::vector<int>& frames, std::optional<LayerId> target);

} // namespace hitmask::app
