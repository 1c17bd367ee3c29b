#include "model/levels/layer_ticks.hpp"

#include "model/characters/frame_shapes.hpp"
#include "model/edits/recipe_edits.hpp"
#include "model/levels/tile_roles.hpp"
#include "model/masks/mask_generator.hpp"
#include "model/snapshot/placed_tiles.hpp"

namespace hitmask::app {
namespace {

const MapLayer* layerOfRow(const TileMap& map, const LayerRow& row) {
    const auto found = std::ranges::find(map.content->layers, row.path, &MapLayer::path);
    return found != map.content->layers.end() ? &*found : nullptr;
}

bool hasMask(const Snapshot& snapshot, const LayerThing& thing, LayerId layer) {
    if (!thing.sheet) {
        return true;
    }
    const Sheet& sheet = *snapshot.sheet(*thing.sheet);
    const Recipe recipe = sheet.recipe(layer, thing.frame);
    if (const HandEdits* edits = sheet.edits(layer, thing.frame);
        edits != nullptr || mayHaveShapes(sheet, layer, thing.frame)) {
        if (finishInside({}, sheet, layer, thing.frame).count() > 0) {
            return true;
        }
        if (edits != nullptr && edits->ground() != HandEdits::Ground::Generated) {
            return false;
        }
    }
    if (recipe.rule == Rule::Shapes && sheet.art->shapes && sheet.art->shapes->contains(thing.frame)) {
        const auto [first, end] = sheet.art->shapes->equal_range(thing.frame);
        return std::any_of(first, end, [&](const auto& shape) {
            return recipe.filter.accepts(shape.second.tags, thing.tags);
        });
    }
    return recipe.rule != Rule::None && recipe.filter.accepts(thing.tags);
}

void tickValues(MapChoice& choice, const MapLayer& layer, const LayerRow& row, bool collides) {
    std::set<int> values = chosenValues(choice, layer);
    for (const IntGridValue& each : row.values) {
        if (collides) {
            values.insert(each.value);
        } else {
            values.erase(each.value);
        }
    }
    choice.takeValues(layer.name, values);
}

/// A choice may name groups. This one names each layer, so that one can be changed alone.
MapChoice byPaths(const TileMap& map, LayerId layer) {
    MapChoice choice{.intGrids = map.choice(layer).intGrids};
    for (const MapLayer& each : map.content->layers) {
        if (const std::optional<TagFilter> filter = map.filterOn(each, layer)) {
            choice.take(each.path(), *filter);
        }
    }
    return choice;
}

/// The tiles that a recipe gives a mask. Those that have one of their own pass by their role tag.
TagFilter filterOfRecipe(const Recipe& recipe, const Layer& layer) {
    TagFilter filter = recipe.rule == Rule::None ? TagFilter() : recipe.filter;
    if (recipe.rule == Rule::None || !filter.only.empty()) {
        addTests(filter.only, {{roleTag, layer.name}});
    }
    return filter;
}

/// What the recipes of a map layer's tilesets let through between them.
TagFilter filterOfSheets(const Snapshot& snapshot, const std::set<SheetId>& sheets, const Layer& layer) {
    TagFilter joined;
    bool takesAll = false;
    for (const SheetId sheet : sheets) {
        const TagFilter own = filterOfRecipe(snapshot.sheet(sheet)->recipe(layer.id), layer);
        takesAll = takesAll || own.only.empty();
        addTests(joined.only, own.only);
        addTests(joined.except, own.except);
    }
    return {takesAll ? std::vector<TagTest>() : joined.only, joined.except};
}

std::set<SheetId> sheetsOn(const TileMap& map, const MapLayer& mapLayer) {
    std::set<SheetId> sheets;
    forEachKindOfTile(mapLayer, [&](const TileUse& use) {
        if (const std::optional<SheetId> sheet = map.tilesetSheets[use.tileset]) {
            sheets.insert(*sheet);
        }
    });
    return sheets;
}

/// Before the recipes of `widened` let more through, the map layers that rely on them take over their
/// filters.
void keepMapLayersAsTheyAre(Project& project, const Snapshot& snapshot, const std::set<SheetId>& widened,
                            const Layer& layer) {
    for (const TileMap& map : snapshot.maps) {
        const MapChoice before = byPaths(map, layer.id);
        MapChoice choice = before;
        for (const MapLayer& mapLayer : map.content->layers) {
            const std::set<SheetId> sheets = sheetsOn(map, mapLayer);
            std::optional<TagFilter> filter = map.filterOn(mapLayer, layer.id);
            if (!filter || !mapLayer.shapes.empty() ||
                std::ranges::find_first_of(sheets, widened) == sheets.end()) {
                continue;
            }
            const TagFilter ofSheets = filterOfSheets(snapshot, sheets, layer);
            filter->only = filter->only.empty() ? ofSheets.only : filter->only;
            addTests(filter->except, ofSheets.except);
            choice.take(mapLayer.path(), *filter);
        }
        if (choice != before) {
            project.maps.change(map.id, [&](MapEntry& entry) { entry.choices[layer.id] = choice; });
        }
    }
}

/// Gives every tile a mask, so that those which are placed later count too, and the maps' choices decide.
void widenRecipe(SheetEdit& edit, const Snapshot& snapshot, const Layer& layer) {
    const Sheet& sheet = *snapshot.sheet(edit.sheet().id);
    Recipe recipe = sheet.recipe(layer.id);
    const TagFilter before = filterOfRecipe(recipe, layer);
    for (int frame = 0; frame < sheet.frameCount(); ++frame) {
        if (const Tags tags = sheet.tags(frame);
            !before.accepts(tags) && hasMask(snapshot, {sheet.id, frame, tags}, layer.id)) {
            edit.changeNotes(frame, [&](FrameNotes& notes) { notes.tags[roleTag] = layer.name; });
        }
    }
    recipe = recipe.rule == Rule::None ? recipeAsDrawn(sheet, snapshot.project, {}) : recipe;
    recipe.filter = {};
    changeSheetRecipe(edit, layer.id, [&](Recipe& whole) { whole = recipe; });
}

/// The sheets whose recipes keep some of the row's tiles from having a mask.
std::set<SheetId> narrowSheets(const Snapshot& snapshot, const LayerRow& row, const Layer& layer) {
    std::set<SheetId> sheets;
    for (const LayerThing& thing : row.things) {
        if (thing.sheet &&
            !filterOfRecipe(snapshot.sheet(*thing.sheet)->recipe(layer.id), layer).accepts(thing.tags)) {
            sheets.insert(*thing.sheet);
        }
    }
    return sheets;
}

} // namespace

Tick tickOf(const Snapshot& snapshot, const std::vector<MapId>& maps, const LayerRow& row, LayerId layer) {
    const TileMap& map = *snapshot.map(
        *std::ranges::find_if(maps, [&](MapId id) { return layerOfRow(*snapshot.map(id), row) != nullptr; }));
    const MapLayer& mapLayer = *layerOfRow(map, row);
    const auto share = [](std::ptrdiff_t some, std::ptrdiff_t all) {
        return some == 0 ? Tick::None : some < all ? Tick::Some : Tick::All;
    };
    if (row.kind == MapLayer::Kind::IntGrid) {
        const std::set<int> chosen = chosenValues(map.choice(layer), mapLayer);
        return share(std::ranges::count_if(
                         row.values, [&](const IntGridValue& each) { return chosen.contains(each.value); }),
                     std::ssize(row.values));
    }
    const std::optional<TagFilter> filter = map.filterOn(mapLayer, layer);
    if (!filter || row.things.empty()) {
        return filter ? Tick::All : Tick::None;
    }
    const auto collides = [&](const LayerThing& thing) {
        // As in `TileMasks`: the same filter in the recipe judges each of the tile's shapes.
        const bool isLeftToRecipe =
            thing.sheet && snapshot.sheet(*thing.sheet)->recipe(layer, thing.frame).filter == *filter;
        return (isLeftToRecipe || filter->accepts(thing.tags)) && hasMask(snapshot, thing, layer);
    };
    return share(std::ranges::count_if(row.things, collides), std::ssize(row.things));
}

Project withTick(const Snapshot& snapshot, const std::vector<MapId>& maps, const LayerRow& row, LayerId layer,
                 bool collides) {
    Project project = snapshot.project;
    const Layer& target = *snapshot.project.layer(layer);
    const std::set<SheetId> narrow = collides ? narrowSheets(snapshot, row, target) : std::set<SheetId>();
    keepMapLayersAsTheyAre(project, snapshot, narrow, target);
    for (const SheetId sheet : narrow) {
        replaceSheet(project, edited(*snapshot.sheet(sheet),
                                     [&](SheetEdit& edit) { widenRecipe(edit, snapshot, target); }));
    }
    for (const MapId id : maps) {
        const MapLayer* mapLayer = layerOfRow(*snapshot.map(id), row);
        if (mapLayer == nullptr) {
            continue;
        }
        TileMap map = *snapshot.map(id);
        map.choices = project.maps.find(id)->choices;
        MapChoice choice = byPaths(map, layer);
        if (row.kind == MapLayer::Kind::IntGrid) {
            tickValues(choice, *mapLayer, row, collides);
        } else if (row.tag && collides) {
            choice.admit(row.path, *row.tag);
        } else if (row.tag) {
            choice.keepOut(row.path, *row.tag);
        } else if (collides) {
            choice.take(row.path);
        } else {
            choice.drop(row.path);
        }
        project.maps.change(id, [&](MapEntry& entry) { entry.choices[layer] = choice; });
    }
    return project;
}

} // namespace hitmask::app
