#include "formats/export/exporters.hpp"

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
        {"hitmask",
         "Hitmask file",
         "Everything, for the Hitmask library or its pygame module.",
         "hitmask",
         {},
         renderHitmask},
        {"header", "C header", "The Hitmask file as an array, with a constant for each name.", "h",
         headerOptions, renderHeader},
        {"png", "PNG of a sheet", "A sheet's masks as alpha, in the layout of its art.", "png",
         sheetPngOptions, renderSheetPng},
        {"png-frames", "PNG for each frame", "A file for each frame of a sheet, with its mask as alpha.",
         "png", framePngOptions, renderFramePngs},
        {"png-map", "PNG of a map", "A whole map as alpha.", "png", mapPngOptions, renderMapPng},
        {"json", "Pixels as JSON", "Everything, with masks as rows of text.", "json", {}, renderPixelJson},
        {"shapes", "Shapes as JSON", "Everything, with masks as outlines, convex pieces and rectangles.",
         "json", shapeJsonOptions, renderShapeJson},
        {"tsx", "Tiled tileset", "Collision polygons, in a new tileset or in one that exists.", "tsx",
         tilesetOptions, renderXmlTileset, true, staleTilesetPicture},
        {"tsj", "Tiled tileset (JSON)", "Collision polygons, in a new JSON tileset or in one that exists.",
         "tsj", tilesetOptions, renderJsonTileset, true, staleTilesetPicture},
        {"godot", "Godot TileSet",
         "Physics layers and custom data, in a new Godot 4 TileSet or in one that exists.", "tres",
         godotTilesetOptions, renderGodotTileset, true, nullptr, godotTilesetWarnings},
        {"godot-scene", "Godot scene", "A character for Godot 4: its sprite, animations, areas and points.",
         "tscn", godotSceneOptions, renderGodotScene, true},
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
