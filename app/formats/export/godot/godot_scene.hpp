#pragma once

#include "formats/export/exporters.hpp"

namespace hitmask::app {

inline constexpr ExportOption sceneLayersOption = {
    .name = "layer",
    .label = "Layers",
    .help = "The layers to write, each as an area.",
    .kind = ExportOption::Kind::Layer,
    .isList = true,
    .whenEmpty = "All that have a mask",
};

inline constexpr auto godotSceneOptions = std::array{sheetOption, sceneLayersOption, maxErrorOption};

/// It has animations, and is no tileset.
bool isCharacterSheet(const Sheet& sheet);

/// One sheet as a Godot 4 scene whose origin is the pivot: a sprite, an area for each layer, the named
/// points, and animations that switch them all.
std::vector<FileData> renderGodotScene(const Snapshot& snapshot, const ExportTarget& target,
                                       const Progress& progress);

} // namespace hitmask::app
