#pragma once

#include "model/levels/layer_table.hpp"

namespace hitmask::app {

enum class Tick { None, Some, All };

/// How much of the row collides on a layer, in the first of the maps that has it.
Tick tickOf(const Snapshot& snapshot, const std::vector<MapId>& maps, const LayerRow& row, LayerId layer);

/// With the row colliding on the layer in all the maps, or not. Its tiles get masks there if their recipe
/// gives them none, and other rows stay as they are.
Project withTick(const Snapshot& snapshot, const std::vector<MapId>& maps, const LayerRow& row, LayerId layer,
                 bool collides);

} // namespace hitmask::app
