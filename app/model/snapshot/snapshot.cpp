#include "model/snapshot/snapshot.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

template <typename Items>
Result<const typename Items::value_type*> chooseItem(const Items& items, const QString& name, Error error) {
    QStringList names;
    for (const auto& item : items) {
        if (name.isEmpty() || item.name == name) {
            return &item;
        }
        names.append(item.name);
    }
    error.remedy = names.isEmpty() ? QObject::tr("Add one first.")
                                   : QObject::tr("Choose one of: %1.").arg(names.join(", "));
    return error;
}

} // namespace

std::vector<const Sheet*> Snapshot::sheetsOf(const TileMap& map) const {
    std::vector<const Sheet*> found;
    found.reserve(map.tilesetSheets.size());
    for (const std::optional<SheetId>& id : map.tilesetSheets) {
        found.push_back(id ? sheet(*id) : nullptr);
    }
    return found;
}

Result<const Sheet*> chooseSheet(const Snapshot& snapshot, const QString& name, const QString& file) {
    return chooseItem(snapshot.sheets, name,
                      {file, QObject::tr("There is no sheet named \"%1\".").arg(name)});
}

Result<const TileMap*> chooseMap(const Snapshot& snapshot, const QString& name, const QString& file) {
    const QString cause = name.isEmpty() ? QObject::tr("There is no map.")
                                         : QObject::tr("There is no map named \"%1\".").arg(name);
    return chooseItem(snapshot.maps, name, {file, cause});
}

Result<const Layer*> chooseLayer(const Project& project, const QString& name, const QString& file) {
    return chooseItem(project.layers, name, {file, QObject::tr("There is no layer named \"%1\".").arg(name)});
}

Project withoutSheet(const Snapshot& snapshot, SheetId sheet) {
    Project project = snapshot.project;
    project.sheets.remove(sheet);
    project.sheets.changeEach([sheet](SheetEntry& other) {
        if (other.masksFrom == sheet) {
            other.masksFrom.reset();
        }
    });
    project.maps.changeEach([&](MapEntry& map) {
        const TileMap& attached = *snapshot.map(map.id);
        for (std::size_t index = 0; index < attached.tilesetSheets.size(); ++index) {
            const MapTileset& tileset = attached.content->tilesets[index];
            if (attached.tilesetSheets[index] == sheet && project.sheetFrom(tileset.source) == nullptr) {
                map.omittedTilesets.insert(tileset.name);
            }
        }
        std::erase_if(map.sharedTilesets, [sheet](const auto& entry) { return entry.second == sheet; });
    });
    return project;
}

Project withLayersDecided(const Snapshot& snapshot, const std::vector<MapId>& maps) {
    Project project = snapshot.project;
    for (const MapId id : maps) {
        const TileMap& map = *snapshot.map(id);
        project.maps.change(id, [&](MapEntry& entry) {
            // The default goes by what is visible, which the designer may change at any time.
            for (const Layer& layer : project.layers) {
                entry.choices[layer.id] = availableIn(*map.content, map.choice(layer.id));
            }
            markDecided(entry, *map.content);
        });
    }
    return project;
}

} // namespace hitmask::app
