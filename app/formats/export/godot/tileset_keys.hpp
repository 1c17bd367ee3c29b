#pragma once

#include "formats/export/godot/godot_document.hpp"

/// The properties of a TileSet itself.
namespace hitmask::app {

/// How the keys of a TileSet's atlases start. Its layers must come before them: to load one later is to
/// insert it, which moves the tiles' data on to the next.
inline constexpr auto sourceKeyStart = "sources/";

/// How many of a TileSet's layers have keys that start so, such as `physics_layer_`. Throws `Refusal`.
int countLayers(GodotDocument& tileset, const QString& start);

/// The size of a map's cells, as the TileSet's `resource` section has it.
QSize cellSizeOf(const GodotSection& resource);

} // namespace hitmask::app
