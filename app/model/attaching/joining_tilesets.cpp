#include "model/attaching/joining_tilesets.hpp"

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
        const SharedArt art = artOfTileset(supply, map, tileset);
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
Recipes recipesForNewTileset(const Project& project, const MapEntry& entry, const MapContent& map,
                             bool hasShapes) {
    const Recipe usual{.keepsEdges = true};
    for (const MapTileset& tileset : map.tilesets) {
        if (const SheetEntry* sibling = sheetOfTileset(project, entry, tileset)) {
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

bool haveSameTiles(const SharedArt& first, const SharedArt& second) {
    if (!first || !second || first->imageFile != second->imageFile ||
        first->tilesetLook.transparent != second->tilesetLook.transparent ||
        !std::ranges::equal(first->frames, second->frames, {}, &Frame::rect, &Frame::rect)) {
        return false;
    }
    // A collection of pictures has no one file to go by.
    return !first->imageFile.isEmpty() || first->image == second->image;
}

const SheetEntry* equalSheet(const Project& project, ArtSupply& supply, const SharedArt& art) {
    const auto found = std::ranges::find_if(project.sheets, [&](const SheetEntry& sheet) {
        return sheet.slicing.kind == Slicing::Kind::Source &&
               saysTheSame(art, supply.artOf(sheet.source).art);
    });
    return found != project.sheets.end() ? &*found : nullptr;
}

/// A tileset that has come to show other tiles gets a sheet of its own again.
void dropBrokenShares(Project& project, const MapEntry& map, const MapContent& content, ArtSupply& supply) {
    for (const MapTileset& tileset : content.tilesets) {
        const SheetEntry* sheet =
            map.sharedTilesets.contains(tileset.name) ? sheetOfTileset(project, map, tileset) : nullptr;
        const SharedArt own = sheet != nullptr ? artOfTileset(supply, map, tileset) : nullptr;
        const SharedArt shared = own ? supply.artOf(sheet->source).art : nullptr;
        if (shared && !haveSameTiles(own, shared)) {
            project.maps.change(map.id, [&](MapEntry& entry) { entry.sharedTilesets.erase(tileset.name); });
        }
    }
}

void giveSheet(Project& project, const MapEntry& map, const MapContent& content, const MapTileset& tileset,
               ArtSupply& supply) {
    const SharedArt art = artOfTileset(supply, map, tileset);
    const bool mayShare = !map.decidedLayers.empty() && !tileset.source.part.isEmpty();
    if (const SheetEntry* equal = mayShare ? equalSheet(project, supply, art) : nullptr) {
        project.maps.change(map.id, [&](MapEntry& entry) { entry.sharedTilesets[tileset.name] = equal->id; });
        return;
    }
    SheetEntry sheet;
    sheet.name = tileset.name;
    sheet.source = {tileset.source.paths, tileset.source.part, map.source.replacements};
    sheet.recipes = recipesForNewTileset(project, map, content, art && art->shapes);
    addSheet(project, std::move(sheet));
}

} // namespace

const SheetEntry* sheetOfTileset(const Project& project, const MapEntry& map, const MapTileset& tileset) {
    const auto shared = map.sharedTilesets.find(tileset.name);
    return shared != map.sharedTilesets.end() ? project.sheets.find(shared->second)
                                              : project.sheetFrom(tileset.source);
}

SharedArt artOfTileset(ArtSupply& supply, const MapEntry& map, const MapTileset& tileset) {
    return supply.artOf({tileset.source.paths, tileset.source.part, map.source.replacements}).art;
}

bool saysTheSame(const SharedArt& first, const SharedArt& second) {
    return haveSameTiles(first, second) && first->isTileset && second->isTileset &&
           first->tags == second->tags && first->shapes == second->shapes;
}

void shareTilesets(Project& project, ArtSupply& supply, const std::vector<SheetId>& sheets) {
    for (const SheetId id : sheets) {
        const SourceReference source = project.sheets.find(id)->source;
        const SheetEntry* equal =
            source.part.isEmpty() ? nullptr : equalSheet(project, supply, supply.artOf(source).art);
        if (equal == nullptr || equal->id == id) {
            continue;
        }
        project.maps.changeEach([&](MapEntry& map) {
            for (const MapTileset& tileset : supply.mapOf(map.source).content->tilesets) {
                if (tileset.source.isSamePart(source)) {
                    map.sharedTilesets[tileset.name] = equal->id;
                }
            }
        });
        project.sheets.remove(id);
    }
}

void giveTilesetsSheets(Project& project, ArtSupply& supply, const Snapshot& before) {
    for (std::size_t index = 0; index < project.maps.size(); ++index) {
        const SharedMap content = supply.mapOf(project.maps[index].source).content;
        dropBrokenShares(project, MapEntry(project.maps[index]), *content, supply);
        const MapEntry map = project.maps[index];
        std::vector<MapTileset> newcomers;
        std::ranges::copy_if(content->tilesets, std::back_inserter(newcomers),
                             [&](const MapTileset& tileset) {
                                 return sheetOfTileset(project, map, tileset) == nullptr &&
                                        !map.omittedTilesets.contains(tileset.name);
                             });
        if (!newcomers.empty()) {
            reunite(project, map, newcomers, supply, before);
        }
        for (const MapTileset& tileset : newcomers) {
            // It may have its old sheet again, or the map lists it twice.
            if (project.sheetFrom(tileset.source) == nullptr) {
                giveSheet(project, map, *content, tileset, supply);
            }
        }
    }
}

} // namespace hitmask::app
