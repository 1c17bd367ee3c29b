#include "formats/export/engines.hpp"

#include "formats/export/godot/godot_scene.hpp"
#include "formats/export/json_export.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

bool isTilesetSheet(const Sheet& sheet) {
    return sheet.art->isTileset;
}

/// The sheet most likely to be laid in maps; null if all are characters.
const Sheet* likelyTileset(const Snapshot& snapshot, const Sheet* shown) {
    const auto rank = [&](const Sheet& sheet) {
        return std::tuple(isTilesetSheet(sheet), !isCharacterSheet(sheet), &sheet == shown);
    };
    const auto best = std::ranges::max_element(snapshot.sheets, {}, rank);
    return best == snapshot.sheets.end() || isCharacterSheet(*best) ? nullptr : &*best;
}

std::vector<ExportTarget> forTheLibrary(const Snapshot& /*snapshot*/, const Sheet* /*shown*/) {
    return {{{}, "hitmask"}};
}

std::vector<ExportTarget> forGodot(const Snapshot& snapshot, const Sheet* shown) {
    std::vector<ExportTarget> targets;
    if (const Sheet* tiles = likelyTileset(snapshot, shown)) {
        targets.push_back({{}, "godot"});
        // Without a name, it takes all the tilesets.
        if (!isTilesetSheet(*tiles)) {
            targets.back().options[sheetOption.name] = tiles->name;
        }
    }
    for (const Sheet& sheet : snapshot.sheets) {
        if (isCharacterSheet(sheet)) {
            targets.push_back({{}, "godot-scene", {{sheetOption.name, sheet.name}}});
        }
    }
    return targets;
}

std::vector<ExportTarget> forTiled(const Snapshot& snapshot, const Sheet* shown) {
    ExportTarget target{{}, "tsx"};
    const Sheet* tiles = likelyTileset(snapshot, shown);
    if (const Sheet* sheet = tiles != nullptr ? tiles : shown) {
        target.options[sheetOption.name] = sheet->name;
    }
    QStringList layers;
    std::ranges::transform(snapshot.project.layers, std::back_inserter(layers), &Layer::name);
    target.options[layersOption.name] = layers.join('\n');
    return {target};
}

std::vector<ExportTarget> forBox2d(const Snapshot& /*snapshot*/, const Sheet* /*shown*/) {
    return {{{}, "shapes", {{outlinesOption.name, "merged"}}}};
}

std::vector<ExportTarget> forAnyOther(const Snapshot& /*snapshot*/, const Sheet* /*shown*/) {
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
        {"Browser",
         "For Phaser or any other: install the npm package, and load the Hitmask file. See \"JavaScript\" in "
         "the manual.",
         forTheLibrary},
        {"Godot",
         "A TileSet for tiles, and a scene for each character. Put them in the Godot project's folder. See "
         "\"Godot\" in the manual.",
         forGodot},
        {"Tiled",
         "Polygons in a tileset, for any engine that loads Tiled's maps. Phaser's Matter needs them convex, "
         "and one layer only.",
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
