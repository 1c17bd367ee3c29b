#include "formats/export/exporters.hpp"

#include "formats/export/export_cuts.hpp"
#include "formats/export/godot/godot_level.hpp"
#include "formats/export/godot/godot_scene.hpp"
#include "formats/export/godot/godot_tileset.hpp"
#include "formats/export/header_export.hpp"
#include "formats/export/hitmask_export.hpp"
#include "formats/export/json_export.hpp"
#include "formats/export/png_export.hpp"
#include "formats/export/tiled/tileset_export.hpp"

#include <QFileInfo>

#include <algorithm>

namespace hitmask::app {
namespace {

const Exporter* findExporter(const QString& word, const char* Exporter::*member) {
    const auto found = std::ranges::find(exporters(), word.toLower(), member);
    return found == exporters().end() ? nullptr : &*found;
}

} // namespace

bool Exporter::hasOption(const QString& name) const {
    return std::ranges::find(options, name, &ExportOption::name) != options.end();
}

std::span<const Exporter> exporters() {
    static constexpr auto table = std::to_array<Exporter>({
        {.format = "hitmask",
         .label = "Hitmask file",
         .help = "Everything, for the Hitmask library or its pygame module.",
         .extension = "hitmask",
         .render = renderHitmask,
         .findCuts = cutsInMaps,
         .canKeepTiles = true},
        {.format = "header",
         .label = "C header",
         .help = "The Hitmask file as an array, with a constant for each name.",
         .extension = "h",
         .options = headerOptions,
         .render = renderHeader,
         .findCuts = cutsInMaps,
         .canKeepTiles = true},
        {.format = "png",
         .label = "PNG of a sheet",
         .help = "A sheet's masks as alpha, in the layout of its art.",
         .extension = "png",
         .options = sheetPngOptions,
         .render = renderSheetPng,
         .findCuts = cutsInPicture},
        {.format = "png-frames",
         .label = "PNG for each frame",
         .help = "A file for each frame of a sheet, with its mask as alpha.",
         .extension = "png",
         .options = framePngOptions,
         .render = renderFramePngs,
         .findCuts = cutsInPicture},
        {.format = "png-map",
         .label = "PNG of a map",
         .help = "A whole map as alpha.",
         .extension = "png",
         .options = mapPngOptions,
         .render = renderMapPng,
         .findCuts = cutsInMapPicture},
        {.format = "json",
         .label = "Pixels as JSON",
         .help = "Everything, with masks as rows of text.",
         .extension = "json",
         .render = renderPixelJson,
         .findCuts = cutsInMaps,
         .canKeepTiles = true},
        {.format = "shapes",
         .label = "Shapes as JSON",
         .help = "Everything, with masks as outlines, convex pieces and rectangles.",
         .extension = "json",
         .options = shapeJsonOptions,
         .render = renderShapeJson,
         .findCuts = cutsInMaps,
         .canKeepTiles = true},
        {.format = "tsx",
         .label = "Tiled tileset",
         .help = "Collision polygons, in a new tileset or in one that exists.",
         .extension = "tsx",
         .options = tilesetOptions,
         .render = renderXmlTileset,
         .amendsFile = true,
         .findStaleFile = staleTilesetPicture,
         .findDoubts = tiledTilesetDoubts,
         .followsMaps = tiledTilesetFollowsMaps},
        {.format = "tsj",
         .label = "Tiled tileset (JSON)",
         .help = "Collision polygons, in a new JSON tileset or in one that exists.",
         .extension = "tsj",
         .options = tilesetOptions,
         .render = renderJsonTileset,
         .amendsFile = true,
         .findStaleFile = staleTilesetPicture,
         .findDoubts = tiledTilesetDoubts,
         .followsMaps = tiledTilesetFollowsMaps},
        {.format = "godot",
         .label = "Godot TileSet",
         .help = "Physics layers and custom data, in a new Godot 4 TileSet or in one that exists.",
         .extension = "tres",
         .options = godotTilesetOptions,
         .render = renderGodotTileset,
         .amendsFile = true,
         .findDoubts = godotTilesetDoubts,
         .followsMaps = [](const Snapshot&, const ExportTarget&) { return true; }},
        {.format = "godot-scene",
         .label = "Godot scene",
         .help = "A character for Godot 4: its sprite, animations, areas and points.",
         .extension = "tscn",
         .options = godotSceneOptions,
         .render = renderGodotScene,
         .amendsFile = true},
        {.format = "godot-level",
         .label = "Godot level",
         .help = "A map's collision for Godot 4, as it is played here, to lay over the level's picture.",
         .extension = "tscn",
         .options = godotLevelOptions,
         .render = renderGodotLevel,
         .findCuts = cutsInLevel,
         .amendsFile = true,
         .findDoubts = godotLevelDoubts},
    });
    return table;
}

const Exporter* exporterNamed(const QString& format) {
    return findExporter(format, &Exporter::format);
}

const Exporter* exporterForPath(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if ((suffix == "json" || suffix == "xml") && isTilesetFile(path)) {
        return exporterNamed(suffix == "json" ? "tsj" : "tsx");
    }
    return findExporter(suffix, &Exporter::extension);
}

} // namespace hitmask::app
