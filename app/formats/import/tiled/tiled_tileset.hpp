#pragma once

#include "formats/import/importers.hpp"
#include "formats/json/json_input.hpp"

namespace hitmask::app {

/// A tileset's art, and what a map needs to know to place its tiles.
struct TiledTileset {
    Art art;
    /// The anchor of its tile objects, as a share of their size; unset for the map's default.
    std::optional<QPointF> alignment = {};
    bool isDrawnAtGridSize = false;
    bool keepsProportions = false;
    /// For each animated tile, the first tile of its animation.
    std::map<int, int> firstFrames = {};
};

using TilesById = std::map<int, JsonValue>;

/// A tileset's member `tiles`, in any of its forms. Throws `Refusal`.
TilesById tilesOf(const JsonValue& json);
std::vector<std::pair<int, JsonValue>> tilesInOrder(const JsonValue& json);
/// The path that a tileset or a tile gives for its image; empty if it gives none.
QString imageReference(const JsonValue& owner);
/// Throws `Refusal`.
Grid tilesetGridOf(const JsonValue& json);
/// Throws `Refusal`.
TilesetLook tilesetLookOf(const JsonValue& json);
/// Whether a map's entry is for a tileset inside Tiled itself, such as the markers for automapping.
bool isBuiltIntoTiled(const JsonValue& tileset);

/// Reads a tileset from its own file or from a map's. Throws `Refusal`.
TiledTileset readTiledTileset(const JsonValue& json, SourceFiles& files);

bool isTiledTileset(const FileData& file);
Source importTiledTileset(const FileData& file, SourceFiles& files);

} // namespace hitmask::app
