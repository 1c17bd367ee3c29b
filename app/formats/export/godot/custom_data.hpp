#pragma once

#include "formats/export/godot/atlas_matching.hpp"

namespace hitmask::app {

/// Writes the tiles' tags as custom data, in place of what was written before. A value that was set in Godot
/// stays. It takes and gives the record of the data layers that Hitmask added. Throws `Refusal`.
GodotValue writeCustomData(GodotDocument& tileset, AtlasMatch& match, const GodotValue& record);

} // namespace hitmask::app
