#include "formats/export/engines.hpp"

#include "formats/export/json_export.hpp"
#include "formats/export/sheet_choice.hpp"
#include "formats/export/tiled/tileset_export.hpp"
#include "formats/export/tileset_masks.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

std::vector<ExportTarget> forTheLibrary(const Snapshot& /*snapshot*/, ShownParts /*shown*/) {
    return {{{}, "hitmask"}};
}

std::vector<ExportTarget> forGodot(const Snapshot& snapshot, ShownParts shown) {
    std::vector<ExportTarget> targets;
    if (const Sheet* tiles = likelyTileset(snapshot, shown.sheet)) {
        targets.push_back({{}, "godot"});
        // Without a name, it takes all the tilesets.
        if (!tiles->art->isTileset) {
            targets.back().options[sheetOption.name] = tiles->name;
        }
    }
    // Dozens would bury the other exports, and each is baked again at every check.
    constexpr std::size_t mostLevels = 12;
    for (const TileMap& map : snapshot.maps) {
        if (snapshot.maps.size() <= mostLevels ||
            map.id == (shown.map != nullptr ? *shown.map : snapshot.maps[0]).id) {
            targets.push_back({{}, "godot-level", {{mapOption.name, map.name}}});
        }
    }
    for (const Sheet& sheet : snapshot.sheets) {
        if (isCharacterSheet(sheet)) {
            targets.push_back({{}, "godot-scene", {{sheetOption.name, sheet.name}}});
        }
    }
    return targets;
}

/// Those on which the sheet's tiles collide. One whose masks cannot be made counts, so that the export says
/// why.
QStringList layersInUseOn(const Snapshot& snapshot, const Sheet& sheet) {
    QStringList names;
    for (const Layer& layer : snapshot.project.layers) {
        const Result<bool> isUsed =
            attempt({}, [&] { return TilesetMasks(snapshot, sheet, layer.id, {}).hasAnyInUse(); });
        if (!isUsed || *isUsed) {
            names.append(layer.name);
        }
    }
    return names;
}

/// Onto the sheet's own tileset, if that is a file by itself.
ExportTarget tiledExportOf(const Sheet& sheet, const QStringList& layers) {
    ExportTarget target{{}, "tsx", {{sheetOption.name, sheet.name}}};
    if (const QString& own = sheet.art->tilesetFile; !own.isEmpty() && isTilesetFile(own)) {
        target.path = own;
        // A tileset that exists keeps its syntax under either.
        target.format = own.endsWith(".tsj") || own.endsWith(".json") ? "tsj" : "tsx";
    }
    if (!layers.isEmpty()) {
        target.options[layersOption.name] = layers.join('\n');
    }
    return target;
}

std::vector<ExportTarget> forTiled(const Snapshot& snapshot, ShownParts shown) {
    std::vector<ExportTarget> targets;
    for (const Sheet& sheet : snapshot.sheets) {
        if (const QStringList layers = sheet.art->isTileset ? layersInUseOn(snapshot, sheet) : QStringList();
            !layers.isEmpty()) {
            targets.push_back(tiledExportOf(sheet, layers));
        }
    }
    const Sheet* tiles = likelyTileset(snapshot, shown.sheet);
    if (const Sheet* sheet = tiles != nullptr ? tiles : shown.sheet; targets.empty() && sheet != nullptr) {
        targets.push_back(tiledExportOf(*sheet, layersInUseOn(snapshot, *sheet)));
    }
    return targets;
}

std::vector<ExportTarget> forBox2d(const Snapshot& /*snapshot*/, ShownParts /*shown*/) {
    return {{{}, "shapes", {{outlinesOption.name, "merged"}}}};
}

std::vector<ExportTarget> forAnyOther(const Snapshot& /*snapshot*/, ShownParts /*shown*/) {
    return {{{}, "json"}};
}

} // namespace

std::span<const Engine> engines() {
    static constexpr auto table = std::to_array<Engine>({
        {"C or C++", "Link the library, and load the Hitmask file. See \"C and C++\" in the manual.",
         forTheLibrary},
        {"Python",
         "For pygame or any other: install the package, and load the Hitmask file. See \"Python\" in the "
         "manual.",
         forTheLibrary},
        {"JavaScript",
         "For Phaser or any other: install the npm package, and load the Hitmask file. See \"JavaScript\" in "
         "the manual.",
         forTheLibrary},
        {"Godot",
         "A TileSet, and a scene for each character and for each map's collision; of more than 12 maps, only "
         "the selected one. Put them in the Godot project's folder. See \"Godot\" in the manual.",
         forGodot},
        {"Tiled",
         "Polygons in your tilesets, for any engine that loads Tiled's maps. Phaser's Matter needs them "
         "convex, and one layer only.",
         forTiled},
        {"Box2D",
         "Convex pieces for sprites, and outlines with no seams for maps. See \"Box2D\" in the manual.",
         forBox2d},
        {"Other",
         "Any language can read JSON. The list of formats also has polygons, pictures and a C header.",
         forAnyOther},
    });
    return table;
}

} // namespace hitmask::app
