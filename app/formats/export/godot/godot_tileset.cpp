#include "formats/export/godot/godot_tileset.hpp"

#include "formats/disk/text_input.hpp"
#include "formats/export/godot/custom_data.hpp"
#include "formats/export/godot/physics_layers.hpp"
#include "model/masks/mask_generator.hpp"
#include "model/raster/pixels.hpp"

namespace hitmask::app {
namespace {

GodotDocument tilesetAt(const QString& path, const std::optional<FileData>& old) {
    GodotDocument tileset = old ? GodotDocument(*old) : GodotDocument(path, "gd_resource", "TileSet");
    const GodotSection& first = tileset.sections().front();
    if (first.tag() != "gd_resource" || first.attribute("type").word != "TileSet") {
        throw Refusal{{path, QObject::tr("It is not a TileSet, so it is not overwritten."),
                       QObject::tr("Export under another name. For a TileSet that is built into a scene, use "
                                   "Save As on it in Godot first.")}};
    }
    if (!old) {
        tileset.add("resource");
    } else if (tileset.sections().back().tag() != "resource" ||
               tileset.find("resource") != &tileset.sections().back()) {
        throw Refusal{damagedFile(path, QObject::tr("It does not end with its one [resource] section."))};
    }
    return tileset;
}

bool hasVisiblePixel(const Art& art, int frame) {
    const QRect rect = art.frames[frame].rect;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        if (std::ranges::any_of(std::span(pixelRow(art.image, y) + rect.x(), rect.width()),
                                [](QRgb pixel) { return qAlpha(pixel) > 0; })) {
            return true;
        }
    }
    return false;
}

/// A tile for each frame that shows, collides or says anything, unless its cell is part of another tile.
void addMissingTiles(SheetAtlas& atlas, const PhysicsRequest& request) {
    const Sheet& sheet = *atlas.sheet;
    std::vector<MaskGenerator> generators;
    generators.reserve(request.layers.size());
    for (const Layer* layer : request.layers) {
        generators.emplace_back(request.snapshot, sheet, layer->id, request.progress);
    }
    const Grid& grid = atlas.atlas.grid();
    const QSize cells = grid.tilesIn(atlas.textureSize());
    const QSet<QPoint> taken = atlas.atlas.takenCells(cells);
    for (int frame = 0; frame < sheet.frameCount() && !cells.isEmpty(); ++frame) {
        const QPoint cell(frame % cells.width(), frame / cells.width());
        const auto collides = [&](MaskGenerator& generator) { return !generator.whole(frame).isEmpty(); };
        if (!taken.contains(cell) && cell.y() < cells.height() && !sheet.frameRect(frame).isEmpty() &&
            (hasVisiblePixel(*sheet.art, frame) || !sheet.tags(frame).isEmpty() ||
             std::ranges::any_of(generators, collides))) {
            atlas.atlas.addTile(cell);
        }
    }
}

} // namespace

std::vector<FileData> renderGodotTileset(const Snapshot& snapshot, const ExportTarget& target,
                                         const Progress& progress) {
    const std::optional<FileData> old = existingFile(target.path);
    GodotDocument tileset = tilesetAt(target.path, old);
    const QByteArray before = tileset.bytes();
    AtlasMatch match = matchAtlases(tileset, snapshot, chosenSheets(snapshot, target));
    const PhysicsRequest request{snapshot, chosenLayersOrAll(snapshot, target), chosenMaxError(target),
                                 progress};
    for (SheetAtlas& atlas : match.atlases) {
        if (atlas.isOurs) {
            addMissingTiles(atlas, request);
        }
    }

    GodotSection& resource = *tileset.find("resource");
    GodotValue record = GodotValue::table();
    record.add("layers", writePhysicsLayers(tileset, match, resource[godotRecordKey]["layers"], request));
    record.add("tags", writeCustomData(tileset, match, resource[godotRecordKey]["tags"]));
    resource.set(godotRecordKey, record);

    std::vector<FileData> files = {{target.path, {}}};
    for (const SheetAtlas& atlas : match.atlases) {
        atlas.writeRecord();
        if (!atlas.copyPath.isEmpty() && std::ranges::count(files, atlas.copyPath, &FileData::path) == 0) {
            addPictureFile(files, atlas.copyPath, pictureForGodot(*atlas.sheet->art, atlas.frameGrid));
        }
    }
    const QByteArray after = tileset.bytes();
    files.front().bytes = old && after == before ? old->bytes : after;
    return files;
}

std::vector<Error> godotTilesetWarnings(const Snapshot& snapshot, const ExportTarget& target) {
    GodotDocument tileset = tilesetAt(target.path, existingFile(target.path));
    return matchAtlases(tileset, snapshot, chosenSheets(snapshot, target)).warnings;
}

} // namespace hitmask::app
