#include "model/levels/layer_table.hpp"

#include "model/base/limits.hpp"
#include "model/levels/level_plan.hpp"
#include "model/levels/level_proposal.hpp"
#include "model/levels/tile_roles.hpp"
#include "model/snapshot/recipe_edits.hpp"

namespace hitmask::app {

namespace {

using RowKind = MapLayer::Kind;

class RowCollector {
public:
    void add(const TileMap& map, const MapLayer& layer, const std::vector<const Sheet*>& sheets) {
        if (layer.kind == RowKind::IntGrid) {
            rowFor(layer, RowKind::IntGrid).values = layer.intGridValues;
        }
        if (layer.kind == RowKind::Image || (layer.kind == RowKind::IntGrid && layer.uses.empty())) {
            return;
        }
        LayerRow& row = rowFor(layer, layer.kind == RowKind::Objects ? RowKind::Objects : RowKind::Tiles);
        for (const std::vector<TileUse>* uses : {&layer.uses, &layer.tileObjects}) {
            for (const TileUse& use : *uses) {
                if (const Sheet* sheet = sheets[use.tileset];
                    sheet != nullptr && sheet->hasFrame(use.frame) && sheet->hasFrame(use.ownFrame)) {
                    addThing(row, {map.tilesetSheets[use.tileset], use.frame,
                                   overlaid(sheet->tags(use.ownFrame), use.tags)});
                }
            }
        }
        for (const TaggedShape& shape : layer.shapes) {
            addThing(row, {{}, 0, shape.tags});
        }
    }

    std::vector<LayerRow> rows() && {
        std::ranges::reverse(m_rows);
        for (LayerRow& row : m_rows) {
            for (const IntGridValue& value : row.values) {
                row.parts.push_back({.path = row.path, .kind = row.kind, .values = {value}});
            }
            addTagRows(row);
        }
        return std::move(m_rows);
    }

private:
    LayerRow& rowFor(const MapLayer& layer, RowKind kind) {
        const auto found = std::ranges::find_if(
            m_rows, [&](const LayerRow& row) { return row.path == layer.path() && row.kind == kind; });
        return found != m_rows.end()
                   ? *found
                   : m_rows.emplace_back(LayerRow{layer.path(), kind, layer.isVisible, layer.tags});
    }

    void addThing(LayerRow& row, const LayerThing& thing) {
        if (m_seen.emplace(row.path, thing.sheet, thing.frame, tagsInWords(thing.tags)).second) {
            row.things.push_back(thing);
        }
    }

    /// Classes first, then what is switched on, then names. Other properties tell no kinds apart.
    static void addTagRows(LayerRow& row) {
        constexpr std::size_t mostListed = 24;
        std::set<std::tuple<int, QString, QString>> ranked;
        for (const LayerThing& thing : row.things) {
            for (const TagTest& test : testsOf(thing.tags)) {
                const bool isKind = test.key == classTag || test.key == roleTag;
                if (isKind || test.value == "true" || test.key == nameTag) {
                    ranked.emplace(isKind ? 0 : test.key == nameTag ? 2 : 1, test.key, test.value);
                }
            }
        }
        for (auto each = ranked.begin(); each != ranked.end() && row.parts.size() < mostListed; ++each) {
            LayerRow part{
                .path = row.path, .kind = row.kind, .tag = TagTest{std::get<1>(*each), std::get<2>(*each)}};
            std::ranges::copy_if(row.things, std::back_inserter(part.things),
                                 [&](const LayerThing& thing) { return part.tag->matches(thing.tags); });
            row.parts.push_back(std::move(part));
        }
    }

    std::vector<LayerRow> m_rows;
    std::set<std::tuple<QString, std::optional<SheetId>, int, QString>> m_seen;
};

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
    if (const HandEdits* edits = sheet.edits(layer, thing.frame)) {
        Stencil painted{emptyBitmap(sheet.frameRect(thing.frame).size())};
        edits->applyTo(painted);
        if (!painted.isEmpty() || edits->ground() != HandEdits::Ground::Generated) {
            return !painted.isEmpty();
        }
    }
    return recipe.rule != Rule::None && recipe.filter.accepts(thing.tags);
}

std::set<int> chosenValues(const MapChoice& choice, const MapLayer& layer) {
    const auto found = choice.intGrids.find(layer.name);
    std::set<int> values;
    for (const IntGridValue& each :
         found != choice.intGrids.end() ? layer.intGridValues : std::vector<IntGridValue>()) {
        if (found->second.empty() || found->second.contains(each.value)) {
            values.insert(each.value);
        }
    }
    return values;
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
    choice.intGrids[layer.name] = values;
    if (values.empty()) {
        choice.intGrids.erase(layer.name);
    }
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

/// Whether tiles of the sheet that lie elsewhere than on the row's layer count for the collision layer.
bool feedsFromElsewhere(const Snapshot& snapshot, SheetId sheet, const LayerRow& row, LayerId layer) {
    return std::ranges::any_of(snapshot.maps, [&](const TileMap& map) {
        const auto isOfSheet = [&](const TileUse& use) { return map.tilesetSheets[use.tileset] == sheet; };
        return std::ranges::any_of(map.content->layers, [&](const MapLayer& each) {
            return each.path() != row.path && map.collides(each, layer) &&
                   (std::ranges::any_of(each.uses, isOfSheet) ||
                    std::ranges::any_of(each.tileObjects, isOfSheet));
        });
    });
}

/// In the sheet's recipe where that harms nothing else, so that tiles which are placed later count too.
void giveMasks(SheetEdit& edit, const Snapshot& snapshot, const LayerRow& row, LayerId layer) {
    const Sheet& sheet = *snapshot.sheet(edit.sheet().id);
    Recipe recipe = sheet.recipe(layer);
    const bool hasNone = recipe.rule == Rule::None;
    if (hasNone) {
        recipe = recipeAsDrawn(sheet, snapshot.project, {});
    }
    if (row.tag) {
        std::erase(recipe.filter.except, *row.tag);
        addTests(recipe.filter.only,
                 hasNone || !recipe.filter.only.empty() ? std::vector{*row.tag} : std::vector<TagTest>());
    }
    if (row.tag || (hasNone && !feedsFromElsewhere(snapshot, sheet.id, row, layer))) {
        changeSheetRecipe(edit, layer, [&](Recipe& whole) { whole = recipe; });
    }
    for (const LayerThing& thing : row.things) {
        const Recipe now = edit.sheet().recipe(layer, thing.sheet == sheet.id ? thing.frame : 0);
        if (thing.sheet == sheet.id && (now.rule == Rule::None || !now.filter.accepts(thing.tags))) {
            changeFrameRecipe(edit, layer, thing.frame, [&](Recipe& own) {
                own = recipeAsDrawn(sheet, snapshot.project, thing.frame);
            });
        }
    }
}

} // namespace

std::vector<MapId> levelsBeside(const Snapshot& snapshot, MapId map) {
    std::vector<MapId> maps = {map};
    for (const TileMap& other : snapshot.maps) {
        if (other.id != map && other.source.paths == snapshot.map(map)->source.paths) {
            maps.push_back(other.id);
        }
    }
    return maps;
}

std::vector<LayerRow> layerRowsOf(const Snapshot& snapshot, const std::vector<MapId>& maps) {
    RowCollector collector;
    for (const MapId id : maps) {
        const TileMap& map = *snapshot.map(id);
        for (const MapLayer& layer : map.content->layers) {
            collector.add(map, layer, snapshot.sheetsOf(map));
        }
    }
    return std::move(collector).rows();
}

Tick tickOf(const Snapshot& snapshot, const std::vector<MapId>& maps, const LayerRow& row, LayerId layer) {
    const TileMap& map = *snapshot.map(
        *std::ranges::find_if(maps, [&](MapId id) { return layerOfRow(*snapshot.map(id), row) != nullptr; }));
    const MapLayer& mapLayer = *layerOfRow(map, row);
    const auto share = [](std::ptrdiff_t some, std::ptrdiff_t all) {
        return some == 0 ? Tick::None : some < all ? Tick::Some : Tick::All;
    };
    if (row.kind == RowKind::IntGrid) {
        const std::set<int> chosen = chosenValues(map.choice(layer), mapLayer);
        return share(std::ranges::count_if(
                         row.values, [&](const IntGridValue& each) { return chosen.contains(each.value); }),
                     std::ssize(row.values));
    }
    const std::optional<TagFilter> filter = map.filterOn(mapLayer, layer);
    if (!filter || row.things.empty()) {
        return filter ? Tick::All : Tick::None;
    }
    return share(std::ranges::count_if(row.things,
                                       [&](const LayerThing& thing) {
                                           return filter->accepts(thing.tags) &&
                                                  hasMask(snapshot, thing, layer);
                                       }),
                 std::ssize(row.things));
}

Project withTick(const Snapshot& snapshot, const std::vector<MapId>& maps, const LayerRow& row, LayerId layer,
                 bool collides) {
    Project project = snapshot.project;
    for (const MapId id : maps) {
        const MapLayer* mapLayer = layerOfRow(*snapshot.map(id), row);
        if (mapLayer == nullptr) {
            continue;
        }
        MapChoice choice = byPaths(*snapshot.map(id), layer);
        if (row.kind == RowKind::IntGrid) {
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
    std::set<SheetId> sheets;
    for (const LayerThing& thing : collides ? row.things : std::vector<LayerThing>()) {
        if (thing.sheet && hasMask(snapshot, thing, layer) && !row.tag) {
            return project;
        }
        if (thing.sheet && !hasMask(snapshot, thing, layer)) {
            sheets.insert(*thing.sheet);
        }
    }
    for (const SheetId sheet : sheets) {
        replaceSheet(project, edited(*snapshot.sheet(sheet),
                                     [&](SheetEdit& edit) { giveMasks(edit, snapshot, row, layer); }));
    }
    return project;
}

Project withSpareLayers(Project project) {
    for (const SpecialLayer& special : specialLayers) {
        const std::size_t count = project.layers.size();
        if (count >= limits::layers || std::ranges::count(project.layers, special.role, &Layer::role) > 0) {
            continue;
        }
        const LayerId spare = layerFor(project, special.role, special.name);
        project.maps.changeEach([spare](MapEntry& map) { map.choices[spare] = {}; });
    }
    return project;
}

Project withoutSpareLayers(Project project, const Project& before) {
    for (const Layer& layer : std::vector(project.layers)) {
        const auto feedsIt = [&](const MapEntry& map) {
            return map.choices.contains(layer.id) && !map.choices.at(layer.id).isEmpty();
        };
        if (before.layer(layer.id) == nullptr && layer.role != Role::solid &&
            std::ranges::none_of(project.maps, feedsIt)) {
            removeLayer(project, layer.id);
        }
    }
    return project;
}

} // namespace hitmask::app
