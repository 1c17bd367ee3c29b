#pragma once

#include "formats/export/godot/atlas_matching.hpp"
#include "model/base/progress.hpp"

namespace hitmask::app {

struct PhysicsRequest {
    const Snapshot& snapshot;
    const ExportTarget& target;
    std::vector<const Layer*> layers;
    const Progress& progress;
};

/// Gives each of the layers a physics layer of the TileSet, and its tiles their polygons in place of those
/// that were written before. It takes and gives the record of which layer is which. Throws `Refusal`.
GodotValue writePhysicsLayers(GodotDocument& tileset, AtlasMatch& match, const GodotValue& record,
                              const PhysicsRequest& request);

} // namespace hitmask::app
