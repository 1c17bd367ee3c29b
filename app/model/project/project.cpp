#include "model/project/project.hpp"

#include "model/base/unique_names.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

/// Okabe and Ito's colours, which people with any common colour blindness can tell apart.
constexpr std::array<QRgb, 7> layerColours = {0xff56b4e9, 0xffe69f00, 0xffcc79a7, 0xff009e73,
                                              0xfff0e442, 0xffd55e00, 0xff0072b2};

template <typename Layers, typename Key, typename Member>
auto* findLayer(Layers& layers, const Key& key, Member member) {
    const auto found = std::ranges::find(layers, key, member);
    return found == layers.end() ? nullptr : &*found;
}

template <typename Items>
int unusedId(const Items& items) {
    int next = 0;
    for (const auto& item : items) {
        next = std::max(next, static_cast<int>(item.id) + 1);
    }
    return next;
}

template <typename Item>
void addItems(SharedList<Item>& items, std::vector<Item> more, const QString& fallback) {
    UniqueNames names = UniqueNames::beside(items);
    int id = unusedId(items);
    for (Item& item : more) {
        item.id = static_cast<decltype(Item::id)>(id++);
        item.name = names.take(tidyName(item.name, fallback));
        items.append(std::move(item));
    }
}

/// `item` is one of `items`, or a copy. Exports name what they write under `option`, and go on writing the
/// same thing.
template <typename Item, typename Items>
void renameItem(Project& project, Item& item, const Items& items, const QString& typed,
                const QString& option) {
    const QString old = item.name;
    UniqueNames names;
    for (const Item& other : items) {
        if (other.id != item.id) {
            names.take(other.name);
        }
    }
    item.name = names.take(tidyName(typed, old));
    for (ExportTarget& target : project.exports) {
        const auto value = target.options.find(option);
        if (value == target.options.end()) {
            continue;
        }
        // An option may list several names, a line for each.
        QStringList listed = *value == old ? QStringList(old) : value->split('\n');
        std::ranges::replace(listed, old, item.name);
        *value = listed.join('\n');
    }
}

QRgb unusedColour(const std::vector<Layer>& layers) {
    return *std::ranges::min_element(
        layerColours, {}, [&](QRgb colour) { return std::ranges::count(layers, colour, &Layer::colour); });
}

void removeLayerFrom(SheetEntry& sheet, LayerId layer) {
    sheet.recipes.erase(layer);
    sheet.shapes.erase(layer);
    sheet.slices.erase(layer);
    for (auto& entry : sheet.animationShapes) {
        entry.second.erase(layer);
    }
    sheet.tidyShapes();
    std::erase_if(sheet.acceptedFaults, [layer](const AcceptedFault& each) { return each.layer == layer; });
    sheet.frames.forEach([&](FrameId frame, const FrameRecord& old) {
        if (old.notes.edits.contains(layer) || old.notes.recipes.contains(layer) ||
            old.notes.shapes.contains(layer)) {
            FrameRecord record = old;
            record.notes.edits.erase(layer);
            record.notes.recipes.erase(layer);
            record.notes.shapes.erase(layer);
            sheet.frames.set(frame, std::move(record));
        }
    });
    const auto startFromNothing = [layer](Recipe& recipe) {
        if (recipe.baseLayer == layer) {
            recipe.baseLayer.reset();
        }
    };
    sheet.changeEachRecipe(startFromNothing);
    if (sheet.slicing.spriteRule) {
        startFromNothing(*sheet.slicing.spriteRule);
    }
    sheet.dropUnusedFrames();
}

} // namespace

const Layer* Project::layer(LayerId id) const {
    return findLayer(layers, id, &Layer::id);
}

Layer* Project::layer(LayerId id) {
    return findLayer(layers, id, &Layer::id);
}

const Layer& Project::solidLayer() const {
    const Layer* solid = findLayer(layers, Role::solid, &Layer::role);
    return solid != nullptr ? *solid : layers.front();
}

const Layer* Project::layerNamed(const QString& name) const {
    return findLayer(layers, name, &Layer::name);
}

const SheetEntry* Project::sheetFrom(const SourceReference& source) const {
    const auto found =
        std::ranges::find_if(sheets, [&](const SheetEntry& each) { return each.source.isSamePart(source); });
    return found == sheets.end() ? nullptr : &*found;
}

Recipes Project::layerRecipes() const {
    Recipes recipes;
    for (const Layer& each : layers) {
        if (each.recipe) {
            recipes[each.id] = *each.recipe;
        }
    }
    return recipes;
}

bool Project::hasCircularLayers() const {
    const auto isCircular = [recipes = layerRecipes()](const SheetEntry& sheet) {
        return app::hasCircularLayers(sheet, recipes);
    };
    return isCircular({}) || std::ranges::any_of(sheets, isCircular);
}

Project emptyProject() {
    Project project;
    addLayer(project, "solid");
    return project;
}

LayerId addLayer(Project& project, const QString& name) {
    project.layers.push_back({static_cast<LayerId>(unusedId(project.layers)),
                              UniqueNames::beside(project.layers).take(tidyName(name, "layer")),
                              unusedColour(project.layers)});
    return project.layers.back().id;
}

void renameLayer(Project& project, LayerId layer, const QString& name) {
    if (Layer* renamed = project.layer(layer)) {
        renameItem(project, *renamed, project.layers, name, "layer");
    }
}

void moveLayer(Project& project, LayerId layer, int position) {
    const auto found = std::ranges::find(project.layers, layer, &Layer::id);
    if (found == project.layers.end()) {
        return;
    }
    const Layer moved = *found;
    project.layers.erase(found);
    position = std::clamp(position, 0, static_cast<int>(project.layers.size()));
    project.layers.insert(project.layers.begin() + position, moved);
}

void removeLayer(Project& project, LayerId layer) {
    assert(project.layers.size() > 1);
    std::erase_if(project.layers, [layer](const Layer& each) { return each.id == layer; });
    for (Layer& other : project.layers) {
        if (other.recipe && other.recipe->baseLayer == layer) {
            other.recipe->baseLayer.reset();
        }
    }
    project.maps.changeEach([layer](MapEntry& map) { map.choices.erase(layer); });
    project.sheets.changeEach([layer](SheetEntry& sheet) { removeLayerFrom(sheet, layer); });
}

SheetId addSheet(Project& project, SheetEntry sheet) {
    addSheets(project, {std::move(sheet)});
    return project.sheets.back().id;
}

void addSheets(Project& project, std::vector<SheetEntry> sheets) {
    addItems(project.sheets, std::move(sheets), "sheet");
}

void replaceSheet(Project& project, const SheetEntry& sheet) {
    project.sheets.change(sheet.id, [&](SheetEntry& old) { old = sheet; });
}

void renameSheet(Project& project, SheetId sheet, const QString& name) {
    project.sheets.change(
        sheet, [&](SheetEntry& entry) { renameItem(project, entry, project.sheets, name, "sheet"); });
}

MapId addMap(Project& project, MapEntry map) {
    addMaps(project, {std::move(map)});
    return project.maps.back().id;
}

void addMaps(Project& project, std::vector<MapEntry> maps) {
    addItems(project.maps, std::move(maps), "map");
}

void removeMap(Project& project, MapId map) {
    const SourceReference source = project.maps.find(map)->source;
    project.maps.remove(map);
    if (std::ranges::any_of(project.maps,
                            [&](const MapEntry& other) { return other.source.paths == source.paths; })) {
        project.omittedMaps[source.paths.value(0)].append(source.part);
    } else {
        project.omittedMaps.remove(source.paths.value(0));
    }
}

void renameMap(Project& project, MapId map, const QString& name) {
    project.maps.change(map, [&](MapEntry& entry) { renameItem(project, entry, project.maps, name, "map"); });
}

bool sheetDependsOn(const Project& project, SheetId sheet, SheetId base) {
    const SheetEntry* link = project.sheets.find(sheet);
    for (std::size_t step = 0; link != nullptr && step < project.sheets.size(); ++step) {
        if (link->id == base) {
            return true;
        }
        link = link->masksFrom ? project.sheets.find(*link->masksFrom) : nullptr;
    }
    return false;
}

} // namespace hitmask::app
