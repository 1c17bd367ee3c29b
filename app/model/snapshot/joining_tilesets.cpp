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

/// The share of the sheet's approved art that the tileset has, from 0 to 100.
int shareFound(const SheetEntry& sheet, const FrameIndex& art) {
    int found = 0;
    int sought = 0;
    sheet.frames.forEach([&](FrameId, const FrameRecord& record) {
        found += art.withArt(record.art.identity.fingerprint, 0) != FrameIndex::none ? 1 : 0;
        ++sought;
    });
    return sought == 0 ? 0 : 100 * found / sought;
}

/// How much speaks for the tileset being the one that the sheet was made for; 0 for nothing.
/// `formerPicture` is the file that the sheet was cut from, if that is known.
int evidenceFor(const SheetEntry& sheet, const QString& formerPicture, const MapEntry& map,
                const MapTileset& tileset, const FrameIndex& art) {
    const auto fileName = [](const SourceReference& source) {
        return QFileInfo(source.paths.value(0)).fileName();
    };
    const bool isSameName =
        sheet.source.paths == map.source.paths
            ? sheet.source.part == tileset.name
            : fileName(sheet.source) == fileName(tileset.source) && sheet.source.part == tileset.source.part;
    // Tiled names a tileset after its picture, so the old name often still tells which that was.
    const QString& picture = art.art()->imageFile;
    const bool isSamePicture =
        !picture.isEmpty() &&
        (formerPicture.isEmpty() ? QFileInfo(picture).completeBaseName() == sheet.source.part
                                 : picture == formerPicture);
    // Another tileset may have a blank tile too, so a few finds are not enough.
    const int found = shareFound(sheet, art);
    return (isSameName ? 400 : 0) + (isSamePicture ? 200 : 0) + (found > 50 ? found : 0);
}

/// Points sheets that were left behind to the newcomers that they fit best.
void reunite(Project& project, const MapEntry& map, const std::vector<MapTileset>& newcomers,
             ArtSupply& supply, const Snapshot& before) {
    struct Pair {
        int evidence;
        SheetEntry sheet;
        const MapTileset* tileset;
    };
    std::vector<SheetEntry> leftBehind;
    std::ranges::copy_if(project.sheets, std::back_inserter(leftBehind), [&](const SheetEntry& sheet) {
        return sheet.slicing.kind == Slicing::Kind::Source && hasLostItsArt(sheet, supply);
    });
    std::vector<Pair> pairs;
    for (const MapTileset& tileset : newcomers) {
        const SharedArt art =
            supply.artOf({tileset.source.paths, tileset.source.part, map.source.replacements}).art;
        const FrameIndex index(art ? art : std::make_shared<const Art>());
        for (const SheetEntry& sheet : leftBehind) {
            const Sheet* old = before.sheet(sheet.id);
            const QString picture =
                old != nullptr && old->source == sheet.source ? old->art->imageFile : QString();
            // Without evidence, only a tileset that stays embedded can be the same, and not on another
            // picture.
            const int evidence = evidenceFor(sheet, picture, map, tileset, index);
            if (evidence > 0 || (sheet.source.paths == map.source.paths &&
                                 tileset.source.paths == map.source.paths && picture.isEmpty())) {
                pairs.push_back({evidence, sheet, &tileset});
            }
        }
    }
    std::ranges::stable_sort(pairs, std::greater(), &Pair::evidence);
    // With no evidence, it takes a single sheet and a single tileset that are left over.
    while (!pairs.empty() && (pairs.front().evidence > 0 || pairs.size() == 1)) {
        const Pair best = pairs.front();
        project.sheets.change(best.sheet.id, [&](SheetEntry& sheet) {
            sheet.guessedFromPart = best.evidence == 0 ? sheet.source.part : QString();
            sheet.source = {best.tileset->source.paths, best.tileset->source.part, map.source.replacements};
        });
        std::erase_if(pairs, [&](const Pair& other) {
            return other.sheet.id == best.sheet.id || other.tileset->source.isSamePart(best.tileset->source);
        });
    }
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

void giveTilesetsSheets(Project& project, ArtSupply& supply, const Snapshot& before) {
    for (const MapEntry& map : project.maps) {
        const SharedMap content = supply.mapOf(map.source).content;
        std::vector<MapTileset> newcomers;
        std::ranges::copy_if(content->tilesets, std::back_inserter(newcomers),
                             [&](const MapTileset& tileset) {
                                 return project.sheetFrom(tileset.source) == nullptr &&
                                        !map.omittedTilesets.contains(tileset.name);
                             });
        if (!newcomers.empty()) {
            reunite(project, map, newcomers, supply, before);
        }
        for (const MapTileset& tileset : newcomers) {
            // It has its old sheet again, or the map lists it twice.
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
