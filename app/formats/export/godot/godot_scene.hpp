#pragma once

#include "formats/export/exporters.hpp"
#include "formats/export/godot/collision_bits.hpp"

namespace hitmask::app {

inline constexpr ExportOption sceneLayersOption = {
    .name = "layer",
    .label = "Layers",
    .help = "The layers to write, each as an area.",
    .kind = ExportOption::Kind::Layer,
    .isList = true,
    .whenEmpty = "All that have a mask",
};

inline constexpr ExportOption animationsOption = {
    .name = "animation",
    .label = "Animations",
    .help = "The animations to write, such as those of one character in an atlas of several.",
    .kind = ExportOption::Kind::Animation,
    .isList = true,
    .whenEmpty = "All",
};

inline constexpr auto godotSceneOptions =
    std::array{sheetOption, animationsOption, sceneLayersOption, maxErrorOption, firstGodotLayerOption};

/// One sheet as a Godot 4 scene whose origin is the pivot: a sprite, an area for each layer, the named
/// points, and animations that switch them all.
std::vector<FileData> renderGodotScene(const Snapshot& snapshot, const ExportTarget& target,
                                       const Progress& progress);

} // namespace hitmask::app
