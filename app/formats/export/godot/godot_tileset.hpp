#pragma once

#include "formats/export/exporters.hpp"

namespace hitmask::app {

inline constexpr ExportOption godotSheetsOption = {
    .name = "sheet",
    .label = "Sheets",
    .help = "The sheets to write, each as an atlas.",
    .kind = ExportOption::Kind::Sheet,
    .isList = true,
    .whenEmpty = "Those that it shows, or the tilesets",
};
inline constexpr ExportOption godotLayersOption = {
    .name = "layer",
    .label = "Layers",
    .help = "The layers to write.",
    .kind = ExportOption::Kind::Layer,
    .isList = true,
    .whenEmpty = "All",
};

inline constexpr auto godotTilesetOptions = std::array{godotSheetsOption, godotLayersOption, maxErrorOption};

/// Sheets as the atlases of a Godot 4 TileSet, with a physics layer for each layer and tags as custom data. A
/// TileSet that exists keeps everything but what an earlier export wrote.
std::vector<FileData> renderGodotTileset(const Snapshot& snapshot, const ExportTarget& target,
                                         const Progress& progress);
/// Where the TileSet's atlases are probably not what the user means.
std::vector<Error> godotTilesetWarnings(const Snapshot& snapshot, const ExportTarget& target);

} // namespace hitmask::app
