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
        for (const MapTileset& tileset : snapshot.map(map.id)->content->tilesets) {
            if (project.sheetFrom(tileset.source) == nullptr) {
                map.omittedTilesets.insert(tileset.name);
            }
        }
    });
    return project;
}

Project withMapChoice(const Snapshot& snapshot, MapId map, LayerId layer, const MapChoice& choice,
                      bool isForWholeFile) {
    Project project = snapshot.project;
    project.maps.changeEach([&](MapEntry& each) {
        const bool isMeant =
            each.id == map || (isForWholeFile && each.source.paths == snapshot.map(map)->source.paths);
        // A map that is left at its default takes in the layers that are added to it later.
        if (isMeant && snapshot.map(each.id)->choice(layer) != choice) {
            each.choices[layer] = choice;
        }
    });
    return project;
}

} // namespace hitmask::app
