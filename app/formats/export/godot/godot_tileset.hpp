#pragma once

#include "formats/export/exporters.hpp"
#include "formats/export/godot/collision_bits.hpp"

namespace hitmask::app {

inline constexpr ExportOption godotSheetsOption = {
    .name = "sheet",
    .label = "Sheets",
    .help = "The sheets to write, each as an atlas.",
    .kind = ExportOption::Kind::Sheet,
    .isList = true,
    .whenEmpty = "All tilesets, or those already in the file",
};
inline constexpr ExportOption godotLayersOption = {
    .name = "layer",
    .label = "Layers",
    .help = "The layers to write.",
    .kind = ExportOption::Kind::Layer,
    .isList = true,
    .whenEmpty = "All that have a mask",
};

inline constexpr auto godotTilesetOptions =
    std::array{godotSheetsOption, godotLayersOption, maxErrorOption, firstGodotLayerOption};

/// Sheets as the atlases of a Godot 4 TileSet, with a physics layer for each layer and tags as custom data. A
/// TileSet that exists keeps everything but what an earlier export wrote.
std::vector<FileData> renderGodotTileset(const Snapshot& snapshot, const ExportTarget& target,
                                         const Progress& progress);
/// Where its atlases are probably not what the user means, and what the maps have that it cannot hold.
std::vector<Error> godotTilesetDoubts(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress);

} // namespace hitmask::app
