#pragma once

#include "model/attaching/art_supply.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// Keeps the decisions about maps in step with a designer's changes. A renamed level or map layer is
/// followed. A new level of a source joins with the choices of the one before it, unless the user has removed
/// it.
void followMaps(Project& project, ArtSupply& supply);

} // namespace hitmask::app
