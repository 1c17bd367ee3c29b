#pragma once

#include "formats/export/godot/physics_layers.hpp"

/// The tiles of an atlas that Hitmask added.
namespace hitmask::app {

/// A tile for each frame that shows, collides or says anything, unless its cell is part of another tile.
void addMissingTiles(SheetAtlas& atlas, const PhysicsRequest& request);
/// Godot centres a tile on a map's cell, and Tiled stands it in the cell's bottom-left corner. This gives the
/// tiles of a Tiled tileset the origins for that. One that was set in Godot stays.
void placeAsInTiled(SheetAtlas& atlas, QSize mapCell);

} // namespace hitmask::app
