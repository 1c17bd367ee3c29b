#pragma once

#include "formats/export/exporters.hpp"
#include "formats/export/godot/collision_bits.hpp"

namespace hitmask::app {

inline constexpr ExportOption levelLayersOption = {
    .name = "layer",
    .label = "Layers",
    .help = "The layers to write, each as a body or an area.",
    .kind = ExportOption::Kind::Layer,
    .isList = true,
    .whenEmpty = "All that have a mask",
};

inline constexpr auto godotLevelOptions =
    std::array{mapOption, levelLayersOption, maxErrorOption, firstGodotLayerOption};

/// One map's collision as a Godot 4 scene, in the map's own pixels: a static body for each layer that stops
/// bodies, and an area for each other.
std::vector<FileData> renderGodotLevel(const Snapshot& snapshot, const ExportTarget& target,
                                       const Progress& progress);
/// What the map does that the scene cannot.
std::vector<Error> godotLevelDoubts(const Snapshot& snapshot, const ExportTarget& target,
                                    const Progress& progress);

} // namespace hitmask::app
