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

/// With a layer for each usual role that the project lacks, which nothing feeds yet.
Project withSpareLayers(Project project);
/// Without the layers that nothing feeds, unless `before` has them.
Project withoutSpareLayers(Project project, const Project& before);

} // namespace hitmask::app
