#include "formats/sources/adding_sources.hpp"

#include "model/edits/sheet_edit.hpp"
#include "model/masks/prepared_rule.hpp"
#include "model/project/layer_recipes.hpp"
#include "model/recipes/inheritance.hpp"

#include <QFileInfo>

#include <algorithm>

namespace hitmask::app {
namespace {

/// Tiles are made to meet, so many have a side that is solid from end to end. Hardly a sprite has.
bool holdsSprites(const Sheet& sheet, const Recipe& recipe) {
    constexpr int mostLookedAt = 256;
    constexpr int tilesOneIn = 4;
    if (sheet.art->isTileset || recipe.rule == Rule::Floor) {
        return false;
    }
    PreparedRule art(sheet, visibleArt(recipe));
    const auto isSolid = [&](const QRect& side) {
        return art.applyTo(side).count() == side.width() + side.height() - 1;
    };
    int lookedAt = 0;
    int tiles = 0;
    for (int frame = 0; frame < sheet.frameCount(); frame += sheet.frameCount() / mostLookedAt + 1) {
        if (const QRect rect = sheet.frameRect(frame); !rect.isEmpty()) {
            ++lookedAt;
            tiles += isSolid({rect.topLeft(), rect.topRight()}) ||
                             isSolid({rect.topLeft(), rect.bottomLeft()}) ||
                             isSolid({rect.topRight(), rect.bottomRight()})
                         ? 1
                         : 0;
        }
    }
    return tiles * tilesOneIn < lookedAt;
}

Result<SheetEntry> sheetOf(const SharedArt& art, const SourceReference& reference,
                           const SourceSettings& settings, const Layer& layer) {
    const QString file = reference.paths.value(0);
    const Result<SharedArt> cut = sliced(art, settings.slicing, file);
    if (!cut) {
        return cut.error();
    }
    Sheet sheet;
    sheet.name = art->name;
    sheet.source = reference;
    sheet.slicing = settings.slicing;
    sheet.art = *cut;
    sheet.index = std::make_shared<const FrameIndex>(*cut);
    Recipe recipe = settings.recipe;
    recipe.keepsEdges = recipe.keepsEdges || art->isTileset;
    if (settings.isRecipeFinal && layer.recipe) {
        storeOwn(sheet.recipes, layer.id, recipe, differences(recipe, *layer.recipe));
    } else {
        setRecipeOfNewSheet(sheet, layer, recipe);
    }
    sheet.overhangs = settings.overhangs ? *settings.overhangs : holdsSprites(sheet, recipe);
    if (!settings.slices.empty()) {
        sheet.slices[layer.id] = settings.slices;
    }
    SheetEdit edit(sheet);
    for (const FrameId id : recipe.floorFrames) {
        const auto frame = static_cast<int>(id);
        if (!sheet.hasFrame(frame)) {
            return Error{file, QObject::tr("It has no frame %1 to take as floor.").arg(frame),
                         QObject::tr("Its frames are 0 to %1.").arg(sheet.frameCount() - 1)};
        }
        edit.idOf(frame);
    }
    return std::move(edit).finish();
}

void addMapsOfSource(Project& project, const QStringList& paths, const Source& source,
                     const SourceSettings& settings, LayerId layer) {
    project.omittedMaps.remove(paths.value(0));
    for (const SharedMap& content : source.maps) {
        // A Tiled map is named after its file, and must still be found when that is renamed.
        const bool isNamedByFile =
            source.maps.size() == 1 && content->name == QFileInfo(paths.value(0)).completeBaseName();
        MapEntry map;
        map.name = content->name;
        map.source = {paths, isNamedByFile ? QString() : content->name, source.replacements};
        if (settings.mapChoice) {
            map.choices[layer] = *settings.mapChoice;
        }
        const auto known = std::ranges::find_if(
            project.maps, [&](const MapEntry& other) { return other.source.isSamePart(map.source); });
        if (known == project.maps.end()) {
            addMap(project, std::move(map));
        } else {
            project.maps.change(known->id, [](MapEntry& again) { again.omittedTilesets.clear(); });
        }
    }
}

} // namespace

Result<std::vector<SheetId>> addSource(Project& project, const QStringList& paths, const Source& source,
                                       const SourceSettings& settings, LayerId layer) {
    const bool someHaveShapes = std::ranges::any_of(
        source.sheets, [](const SharedArt& art) { return static_cast<bool>(art->shapes); });
    Project changed = project;
    std::vector<SheetId> added;
    for (const SharedArt& art : source.sheets) {
        const SourceReference reference = referenceOf(*art, paths, source);
        if (const SheetEntry* known = art->isTileset ? changed.sheetFrom(reference) : nullptr) {
            added.push_back(known->id);
            continue;
        }
        SourceSettings own = settings;
        if (settings.recipe.rule == Rule::Shapes && someHaveShapes && !art->shapes) {
            own.recipe.rule = Rule::None;
        }
        Result<SheetEntry> sheet = sheetOf(art, reference, own, *project.layer(layer));
        if (!sheet) {
            return sheet.error();
        }
        added.push_back(addSheet(changed, std::move(*sheet)));
    }
    addMapsOfSource(changed, paths, source, settings, layer);
    project = std::move(changed);
    return added;
}

} // namespace hitmask::app
