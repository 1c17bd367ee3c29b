#include "model/snapshot/joining_tilesets.hpp"

#include "model/project/layer_recipes.hpp"

#include <QFileInfo>

namespace hitmask::app {
namespace {

/// Whether the sheet's file is gone, or no longer has the sheet.
bool hasLostItsArt(const SheetEntry& sheet, ArtSupply& supply) {
    const LoadedArt loaded = supply.artOf(sheet.source);
    return !loaded.art || (loaded.failure && loaded.failure->missing == sheet.source.paths.value(0));
}

/// How much speaks for the tileset being the one that the sheet was made for; 0 for nothing.
int evidenceFor(const SheetEntry& sheet, const MapEntry& map, const MapTileset& tileset,
                const FrameIndex& art) {
    const auto fileName = [](const SourceReference& source) {
        return QFileInfo(source.paths.value(0)).fileName();
    };
    const bool wasEmbedded = sheet.source.paths == map.source.paths;
    const bool isSameName = wasEmbedded ? sheet.source.part == tileset.name
                                        : fileName(sheet.source) == fileName(tileset.source) &&
                                              sheet.source.part == tileset.source.part;
    if (isSameName) {
        return std::numeric_limits<int>::max();
    }
    int found = 0;
    int sought = 0;
    sheet.frames.forEach([&](FrameId, const FrameRecord& record) {
        found += art.withArt(record.art.identity.fingerprint, 0) != FrameIndex::none ? 1 : 0;
        ++sought;
    });
    if (wasEmbedded && tileset.source.paths == map.source.paths) {
        return 1 + found;
    }
    // Another file may have a blank tile too, so one find is not enough.
    return 2 * found > sought ? found : 0;
}

/// Points sheets that were left behind to the newcomers that they fit best, and takes those off the list.
void reunite(Project& project, const MapEntry& map, std::vector<MapTileset>& newcomers, ArtSupply& supply) {
    struct Pair {
        int evidence;
        SheetId sheet;
        const MapTileset* tileset;
    };
    std::vector<const SheetEntry*> leftBehind;
    for (const SheetEntry& sheet : project.sheets) {
        if (sheet.slicing.kind == Slicing::Kind::Source && hasLostItsArt(sheet, supply)) {
            leftBehind.push_back(&sheet);
        }
    }
    std::vector<Pair> pairs;
    for (const MapTileset& tileset : newcomers) {
        const SharedArt art =
            supply.artOf({tileset.source.paths, tileset.source.part, map.source.replacements}).art;
        const FrameIndex index(art ? art : std::make_shared<const Art>());
        for (const SheetEntry* sheet : leftBehind) {
            pairs.push_back({evidenceFor(*sheet, map, tileset, index), sheet->id, &tileset});
        }
    }
    std::ranges::stable_sort(pairs, std::greater(), &Pair::evidence);
    std::set<SheetId> moved;
    for (const Pair& pair : pairs) {
        const SourceReference& source = pair.tileset->source;
        if (pair.evidence > 0 && project.sheetFrom(source) == nullptr && moved.insert(pair.sheet).second) {
            project.sheets.change(pair.sheet, [&](SheetEntry& sheet) {
                sheet.source = {source.paths, source.part, map.source.replacements};
            });
        }
    }
    std::erase_if(newcomers,
                  [&](const MapTileset& tileset) { return project.sheetFrom(tileset.source) != nullptr; });
}

/// A new tileset is treated like the map's others, as far as their recipes can apply to it.
Recipes recipesForNewTileset(const Project& project, const MapContent& map, bool hasShapes) {
    const Recipe usual{.keepsEdges = true};
    for (const MapTileset& tileset : map.tilesets) {
        if (const SheetEntry* sibling = project.sheetFrom(tileset.source)) {
            Recipes recipes = sibling->recipes;
            for (auto& [layer, recipe] : recipes) {
                if (!recipe.floorFrames.empty() || !recipe.maskImage.isEmpty() ||
                    !recipe.artLayer.isEmpty()) {
                    recipe = usual;
                } else if (recipe.rule == Rule::Shapes && !hasShapes) {
                    recipe.rule = Rule::None;
                }
            }
            return recipes;
        }
    }
    SheetEntry first;
    setRecipeOfNewSheet(first, project.layers.front(), usual);
    return first.recipes;
}

} // namespace

void giveTilesetsSheets(Project& project, ArtSupply& supply) {
    for (const MapEntry& map : project.maps) {
        const SharedMap content = supply.mapOf(map.source).content;
        std::vector<MapTileset> newcomers;
        std::ranges::copy_if(content->tilesets, std::back_inserter(newcomers),
                             [&](const MapTileset& tileset) {
                                 return project.sheetFrom(tileset.source) == nullptr &&
                                        !map.omittedTilesets.contains(tileset.name);
                             });
        if (!newcomers.empty()) {
            reunite(project, map, newcomers, supply);
        }
        for (const MapTileset& tileset : newcomers) {
            // A map may list one tileset twice.
            if (project.sheetFrom(tileset.source) != nullptr) {
                continue;
            }
            SheetEntry sheet;
            sheet.name = tileset.name;
            sheet.source = {tileset.source.paths, tileset.source.part, map.source.replacements};
            const SharedArt art = supply.artOf(sheet.source).art;
            sheet.recipes = recipesForNewTileset(project, *content, art && art->shapes);
            addSheet(project, std::move(sheet));
        }
    }
}

} // namespace hitmask::app
