#include "formats/export/godot/godot_tileset.hpp"

#include "formats/disk/text_input.hpp"
#include "formats/export/existing_file.hpp"
#include "formats/export/godot/atlas_tiles.hpp"
#include "formats/export/godot/custom_data.hpp"
#include "formats/export/godot/godot_pictures.hpp"
#include "formats/export/godot/physics_layers.hpp"
#include "formats/export/godot/tileset_keys.hpp"
#include "formats/export/tileset_doubts.hpp"
#include "formats/export/tileset_masks.hpp"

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

/// Unless the target names some: those on which a tile of the atlases has a mask.
std::vector<const Layer*> physicsLayersFor(const Snapshot& snapshot, const ExportTarget& target,
                                           const AtlasMatch& match, const Progress& progress) {
    std::vector<const Layer*> layers = chosenLayersOrAll(snapshot, target);
    if (godotLayersOption.valueIn(target).isEmpty()) {
        std::erase_if(layers, [&](const Layer* layer) {
            return std::ranges::none_of(match.atlases, [&](const SheetAtlas& atlas) {
                return TilesetMasks(snapshot, *atlas.sheet, layer->id, progress).hasAny();
            });
        });
    }
    return layers;
}

bool hasLevelScene(const Snapshot& snapshot, const TileMap& map) {
    return std::ranges::any_of(snapshot.project.exports, [&](const ExportTarget& other) {
        const QString name = mapOption.valueIn(other);
        return other.format == "godot-level" &&
               (name.isEmpty() ? map.id == snapshot.maps[0].id : name == map.name);
    });
}

} // namespace

std::vector<FileData> renderGodotTileset(const Snapshot& snapshot, const ExportTarget& target,
                                         const Progress& progress) {
    const std::optional<FileData> old = existingFile(target.path);
    GodotDocument tileset = tilesetAt(target.path, old);
    const QByteArray before = tileset.bytes();
    AtlasMatch match = matchAtlases(tileset, snapshot, chosenSheets(snapshot, target));
    const PhysicsRequest request{snapshot, target, physicsLayersFor(snapshot, target, match, progress),
                                 progress};
    GodotSection& resource = *tileset.find("resource");
    for (SheetAtlas& atlas : match.atlases) {
        if (atlas.isOurs) {
            addMissingTiles(atlas, request);
            placeAsInTiled(atlas, cellSizeOf(resource));
        }
    }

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

std::vector<Error> godotTilesetDoubts(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress) {
    GodotDocument tileset = tilesetAt(target.path, existingFile(target.path));
    const AtlasMatch match = matchAtlases(tileset, snapshot, chosenSheets(snapshot, target));
    TilesetContent content{
        target.path,
        {},
        chosenLayersOrAll(snapshot, target),
        {},
        QObject::tr(
            "For the collision that you played, export the map as a Godot level: a .tscn with --map.")};
    std::ranges::transform(match.atlases, std::back_inserter(content.sheets), &SheetAtlas::sheet);
    for (const TileMap& map : snapshot.maps) {
        if (!hasLevelScene(snapshot, map)) {
            content.maps.push_back(&map);
        }
    }
    std::vector<Error> doubts = match.warnings;
    std::ranges::move(tilesetDoubts(snapshot, content, progress), std::back_inserter(doubts));
    if (snapshot.maps.empty() && physicsLayersFor(snapshot, target, match, progress).empty()) {
        doubts.push_back({target.path,
                          QObject::tr("None of its tiles has a mask, so nothing collides with them."),
                          QObject::tr("Give the sheet a rule, or choose another sheet.")});
    }
    return doubts;
}

} // namespace hitmask::app
