#include "model/project/project.hpp"

#include "model/base/unique_names.hpp"

#include <QObject>
#include <QSet>

#include <algorithm>
#include <set>

namespace hitmask::app {
namespace {

/// Okabe and Ito's colours, which people with any common colour blindness can tell apart.
constexpr std::array<QRgb, 7> layerColours = {0xff56b4e9, 0xffe69f00, 0xffcc79a7, 0xff009e73,
                                              0xfff0e442, 0xffd55e00, 0xff0072b2};

template <typename Items, typename Key, typename Member>
auto* findItem(Items& items, const Key& key, Member member) {
    const auto found = std::ranges::find(items, key, member);
    return found == items.end() ? nullptr : &*found;
}

template <typename Item>
auto unusedId(const std::vector<Item>& items) {
    int next = 0;
    for (const Item& item : items) {
        next = std::max(next, static_cast<int>(item.id) + 1);
    }
    return static_cast<decltype(Item::id)>(next);
}

QString tidyName(const QString& wanted, const QString& fallback) {
    return wanted.trimmed().isEmpty() ? fallback : wanted.trimmed();
}

template <typename Item>
QString freeName(const std::vector<Item>& items, const QString& wanted, const QString& fallback) {
    const QString name = tidyName(wanted, fallback);
    QStringList alike;
    for (const Item& item : items) {
        if (item.name.startsWith(name)) {
            alike.append(item.name);
        }
    }
    return unusedName(name, alike);
}

template <typename Item>
void addItems(std::vector<Item>& items, std::vector<Item> more, const QString& fallback) {
    UniqueNames names;
    for (const Item& item : items) {
        names.take(item.name);
    }
    for (int id = static_cast<int>(unusedId(items)); Item & item : more) {
        item.id = static_cast<decltype(Item::id)>(id++);
        item.name = names.take(tidyName(item.name, fallback));
        items.push_back(std::move(item));
    }
}

/// For each layer, those that it starts from on some frame.
using LayerBases = std::map<LayerId, std::set<LayerId>>;

LayerBases basesIn(const Sheet& sheet) {
    LayerBases bases;
    sheet.forEachRecipe([&](LayerId owner, const Recipe& recipe) {
        if (recipe.rule == Rule::Layer && recipe.baseLayer) {
            bases[owner].insert(*recipe.baseLayer);
        }
    });
    return bases;
}

/// Whether one link or more leads from `layer` to `base`.
bool leadsTo(const LayerBases& bases, LayerId layer, LayerId base) {
    std::set<LayerId> reached;
    for (std::vector waiting = {layer}; !waiting.empty();) {
        const auto links = bases.find(waiting.back());
        waiting.pop_back();
        if (links != bases.end()) {
            std::ranges::copy_if(links->second, std::back_inserter(waiting),
                                 [&](LayerId next) { return reached.insert(next).second; });
        }
    }
    return reached.contains(base);
}

/// Exports name what they write under `option`, and go on writing the same thing.
template <typename Item, typename Id>
void renameItem(Project& project, std::vector<Item>& items, Id id, const QString& name,
                const QString& option) {
    Item* item = findItem(items, id, &Item::id);
    if (item == nullptr || name.trimmed().isEmpty()) {
        return;
    }
    const QString old = std::exchange(item->name, {});
    item->name = freeName(items, name, old);
    for (ExportTarget& target : project.exports) {
        if (target.options.value(option) == old) {
            target.options[option] = item->name;
        }
    }
}

template <typename Item>
Result<const Item*> chooseItem(const std::vector<Item>& items, const QString& name, Error error) {
    QStringList names;
    for (const Item& item : items) {
        if (name.isEmpty() || item.name == name) {
            return &item;
        }
        names.append(item.name);
    }
    error.remedy = names.isEmpty() ? QObject::tr("Add one first.")
                                   : QObject::tr("Choose one of: %1.").arg(names.join(", "));
    return error;
}

QRgb unusedColour(const std::vector<Layer>& layers) {
    return *std::ranges::min_element(
        layerColours, {}, [&](QRgb colour) { return std::ranges::count(layers, colour, &Layer::colour); });
}

} // namespace

const Layer* Project::layer(LayerId id) const {
    return findItem(layers, id, &Layer::id);
}

Layer* Project::layer(LayerId id) {
    return findItem(layers, id, &Layer::id);
}

const Layer* Project::layerNamed(const QString& name) const {
    return findItem(layers, name, &Layer::name);
}

const Sheet* Project::sheet(SheetId id) const {
    return findItem(sheets, id, &Sheet::id);
}

Sheet* Project::sheet(SheetId id) {
    return findItem(sheets, id, &Sheet::id);
}

const Sheet* Project::sheetNamed(const QString& name) const {
    return findItem(sheets, name, &Sheet::name);
}

const Sheet* Project::sheetFrom(const SourceReference& source) const {
    const auto found =
        std::ranges::find_if(sheets, [&](const Sheet& each) { return each.source.isSamePart(source); });
    return found == sheets.end() ? nullptr : &*found;
}

const MapEntry* Project::map(MapId id) const {
    return findItem(maps, id, &MapEntry::id);
}

MapEntry* Project::map(MapId id) {
    return findItem(maps, id, &MapEntry::id);
}

Result<const MapEntry*> chooseMap(const Project& project, const QString& name, const QString& file) {
    const QString cause = name.isEmpty() ? QObject::tr("There is no map.")
                                         : QObject::tr("There is no map named \"%1\".").arg(name);
    return chooseItem(project.maps, name, {file, cause});
}

Result<const Sheet*> chooseSheet(const Project& project, const QString& name, const QString& file) {
    return chooseItem(project.sheets, name, {file, QObject::tr("There is no sheet named \"%1\".").arg(name)});
}

Result<const Layer*> chooseLayer(const Project& project, const QString& name, const QString& file) {
    return chooseItem(project.layers, name, {file, QObject::tr("There is no layer named \"%1\".").arg(name)});
}

Project emptyProject() {
    Project project;
    addLayer(project, "solid");
    return project;
}

LayerId addLayer(Project& project, const QString& name) {
    const LayerId id = unusedId(project.layers);
    project.layers.push_back({id, freeName(project.layers, name, "layer"), unusedColour(project.layers)});
    return id;
}

void renameLayer(Project& project, LayerId layer, const QString& name) {
    renameItem(project, project.layers, layer, name, "layer");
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
    std::erase_if(project.layers, [layer](const Layer& each) { return each.id == layer; });
    for (MapEntry& map : project.maps) {
        map.choices.erase(layer);
    }
    for (Sheet& sheet : project.sheets) {
        sheet.recipes.erase(layer);
        const SparseTable<FrameNotes> before = sheet.notes;
        before.forEach([&](int frame, const FrameNotes&) {
            sheet.changeNotes(frame, [layer](FrameNotes& notes) {
                notes.edits.erase(layer);
                notes.recipes.erase(layer);
            });
        });
        sheet.changeEachRecipe([layer](Recipe& recipe) {
            if (recipe.baseLayer == layer) {
                recipe.baseLayer.reset();
            }
        });
    }
}

SheetId addSheet(Project& project, Sheet sheet) {
    sheet.id = unusedId(project.sheets);
    sheet.name = freeName(project.sheets, sheet.name, "sheet");
    return project.sheets.emplace_back(std::move(sheet)).id;
}

void addSheets(Project& project, std::vector<Sheet> sheets) {
    addItems(project.sheets, std::move(sheets), "sheet");
}

void renameSheet(Project& project, SheetId sheet, const QString& name) {
    renameItem(project, project.sheets, sheet, name, "sheet");
}

void removeSheet(Project& project, SheetId sheet) {
    std::erase_if(project.sheets, [sheet](const Sheet& each) { return each.id == sheet; });
    for (Sheet& other : project.sheets) {
        if (other.masksFrom == sheet) {
            other.masksFrom.reset();
        }
    }
    for (MapEntry& map : project.maps) {
        for (const MapTileset& tileset : map.content->tilesets) {
            if (project.sheetFrom(tileset.source) == nullptr) {
                map.omittedTilesets.insert(tileset.name);
            }
        }
    }
}

MapId addMap(Project& project, MapEntry map) {
    map.id = unusedId(project.maps);
    map.name = freeName(project.maps, map.name, "map");
    return project.maps.emplace_back(std::move(map)).id;
}

void addMaps(Project& project, std::vector<MapEntry> maps) {
    addItems(project.maps, std::move(maps), "map");
}

void renameMap(Project& project, MapId map, const QString& name) {
    renameItem(project, project.maps, map, name, "map");
}

void removeMap(Project& project, MapId map) {
    std::erase_if(project.maps, [map](const MapEntry& each) { return each.id == map; });
}

bool layerDependsOn(const Sheet& sheet, LayerId layer, LayerId base) {
    return layer == base || leadsTo(basesIn(sheet), layer, base);
}

bool hasCircularLayers(const Sheet& sheet) {
    const LayerBases bases = basesIn(sheet);
    return std::ranges::any_of(bases,
                               [&](const auto& entry) { return leadsTo(bases, entry.first, entry.first); });
}

bool sheetDependsOn(const Project& project, SheetId sheet, SheetId base) {
    const Sheet* link = project.sheet(sheet);
    for (std::size_t step = 0; link != nullptr && step < project.sheets.size(); ++step) {
        if (link->id == base) {
            return true;
        }
        link = link->masksFrom ? project.sheet(*link->masksFrom) : nullptr;
    }
    return false;
}

QString unusedName(const QString& wanted, const QStringList& taken) {
    const QSet<QString> names(taken.begin(), taken.end());
    QString name = wanted;
    for (int number = 2; names.contains(name); ++number) {
        name = wanted + ' ' + QString::number(number);
    }
    return name;
}

} // namespace hitmask::app
