#include "model/snapshot/tile_map.hpp"

#include <QObject>

#include <algorithm>

namespace hitmask::app {
namespace {

Error noSuchLayer(const MapContent& map, bool wantsIntGrid, const QString& name, const QString& file) {
    QStringList names;
    for (const MapLayer& layer : map.layers) {
        if (!wantsIntGrid || layer.kind == MapLayer::Kind::IntGrid) {
            names.append(layer.path());
        }
    }
    names.removeDuplicates();
    const QString cause = wantsIntGrid ? QObject::tr("It has no IntGrid layer named \"%1\".")
                                       : QObject::tr("It has no map layer named \"%1\".");
    return {file, cause.arg(name),
            names.isEmpty() ? QObject::tr("It has none to choose from.")
                            : QObject::tr("Choose one of: %1.").arg(names.join(", "))};
}

Result<> checkValues(const MapLayer& layer, const std::set<int>& values, const QString& file) {
    QStringList known;
    for (const IntGridValue& each : layer.intGridValues) {
        known.append(QString::number(each.value));
    }
    for (const int value : values) {
        if (!known.isEmpty() && !known.contains(QString::number(value))) {
            return Error{file,
                         QObject::tr("The IntGrid layer \"%2\" has no value %1.").arg(value).arg(layer.name),
                         QObject::tr("Choose among: %1.").arg(known.join(", "))};
        }
    }
    return {};
}

} // namespace

MapChoice TileMap::choice(LayerId layer) const {
    if (const auto found = choices.find(layer); found != choices.end()) {
        return found->second;
    }
    MapChoice usual;
    for (const MapLayer& each : content->layers) {
        if (each.collidesByDefault()) {
            usual.layers.append(each.path());
        }
    }
    usual.layers.removeDuplicates();
    return usual;
}

bool TileMap::collides(const MapLayer& mapLayer, LayerId layer) const {
    const auto found = choices.find(layer);
    if (found == choices.end()) {
        return mapLayer.collidesByDefault();
    }
    return std::ranges::any_of(found->second.layers,
                               [&](const QString& wanted) { return content->isNamed(mapLayer, wanted); });
}

Result<> checkChoice(const MapContent& map, const MapChoice& choice, const QString& file) {
    for (const QString& name : choice.layers) {
        if (std::ranges::none_of(map.layers,
                                 [&](const MapLayer& layer) { return map.isNamed(layer, name); })) {
            return noSuchLayer(map, false, name, file);
        }
    }
    for (const auto& [name, values] : choice.intGrids) {
        const auto layer = std::ranges::find(map.layers, name, &MapLayer::name);
        if (layer == map.layers.end() || layer->kind != MapLayer::Kind::IntGrid) {
            return noSuchLayer(map, true, name, file);
        }
        if (Result<> checked = checkValues(*layer, values, file); !checked) {
            return checked;
        }
    }
    return {};
}

} // namespace hitmask::app
