#pragma once

#include "formats/export/exporters.hpp"

namespace hitmask::app {

inline constexpr auto polygonChoices = std::to_array<ExportOption::Choice>({
    {"simple", "As few as possible"},
    {"convex", "Convex, at most 8 vertices"},
});
inline constexpr ExportOption polygonsOption = {
    "polygons",
    "Polygons",
    "What a tileset's shapes are cut into: simple (the default), or convex for engines that need it.",
    ExportOption::Kind::Choice,
    "simple",
    polygonChoices};

inline constexpr auto tilesetOptions = std::array{sheetOption, layersOption, maxErrorOption, polygonsOption};

bool isTilesetFile(const QString& path);

/// Layers of one sheet as the collision objects of a Tiled tileset. A tileset that exists keeps its syntax
/// and everything but our earlier shapes. A new one gets a picture beside it if Tiled cannot cut up the art.
std::vector<FileData> renderXmlTileset(const Snapshot& snapshot, const ExportTarget& target,
                                       const Progress& progress);
std::vector<FileData> renderJsonTileset(const Snapshot& snapshot, const ExportTarget& target,
                                        const Progress& progress);

/// Version 1 wrote every tile's mask, and had no table of collision layers to say otherwise.
bool tiledTilesetFollowsMaps(const Snapshot& snapshot, const ExportTarget& target);

/// What the maps have that the tileset cannot hold.
std::vector<Error> tiledTilesetDoubts(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress);

/// A tileset's picture of the frames stays as it is once it has lost Hitmask's mark, as it does in a PNG
/// optimiser. This tells when it no longer shows them.
std::optional<Error> staleTilesetPicture(const Snapshot& snapshot, const ExportTarget& target);

} // namespace hitmask::app
