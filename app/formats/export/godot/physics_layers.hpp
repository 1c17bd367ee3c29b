#pragma once

#include "formats/export/godot/atlas_matching.hpp"
#include "model/base/progress.hpp"

namespace hitmask::app {

struct PhysicsRequest {
    const Snapshot& snapshot;
    std::vector<const Layer*> layers;
    double maxError;
    const Progress& progress;
};

/// Gives each of the layers a physics layer of the TileSet, and its tiles their polygons in place of those
/// that were written before. It takes and gives the record of which layer is which. Throws `Refusal`.
GodotValue writePhysicsLayers(GodotDocument& tileset, AtlasMatch& match, const GodotValue& record,
                              const PhysicsRequest& request);

/// How many of a TileSet's layers have keys that start so, such as `physics_layer_`. Throws `Refusal`.
int countLayers(GodotDocument& tileset, const QString& start);

} // namespace hitmask::app
