#include "formats/sources/adding_sources.hpp"

#include "model/project/layer_recipes.hpp"
#include "model/recipes/inheritance.hpp"
#include "model/snapshot/sheet_edit.hpp"

#include <QFileInfo>

#include <algorithm>

namespace hitmask::app {
namespace {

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
