#pragma once

#include "model/project/project.hpp"

namespace hitmask::app {

/// What leaves at one side comes in at the other, so opposite sides start and stop wrapping together.
void setSide(Project& project, MapId map, std::size_t side, hm_side kind);

/// The map's tilesets whose sheets were removed get new ones when the project is next attached.
void restoreTilesets(Project& project, MapId map);

} // namespace hitmask::app
