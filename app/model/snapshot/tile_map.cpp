#include "model/snapshot/tile_map.hpp"

#include <QObject>

#include <algorithm>

namespace hitmask::app {
namespace {

Error noSuchLayer(const MapContent& map, bool wantsIntGrid, const QString& name, const QString& file) {
    QStringList names;
    for (const MapLayer& layer : map.layers) {
        if (wantsIntGrid ? layer.kind == MapLayer::Kind::IntGrid : layer.kind != MapLayer::Kind::Image) {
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
        if (collides(each, layer)) {
            usual.layers.append(each.path());
        }
    }
    usual.layers.removeDuplicates();
    return usual;
}

std::optional<TagFilter> TileMap::filterOn(const MapLayer& mapLayer, LayerId layer) const {
    const auto found = choices.find(layer);
    if (found == choices.end()) {
        const auto feeds = [&](const auto& entry) { return collides(mapLayer, entry.first); };
        const bool isUsual = decidedLayers.empty()
                                 ? mapLayer.collidesByDefault()
                                 : !mapLayer.planes.empty() && std::ranges::any_of(choices, feeds);
        return isUsual ? std::optional(TagFilter()) : std::nullopt;
    }
    for (const QString& wanted : found->second.layers) {
        if (content->isNamed(mapLayer, wanted)) {
            const auto filter = found->second.filters.find(wanted);
            return filter != found->second.filters.end() ? filter->second : TagFilter();
        }
    }
    return std::nullopt;
}

QStringList TileMap::undecidedLayers() const {
    QStringList paths;
    for (const MapLayer& layer : content->layers) {
        if (!decidedLayers.empty() && layer.kind != MapLayer::Kind::Image &&
            !decidedLayers.contains(layer.path())) {
            paths.append(layer.path());
        }
    }
    paths.removeDuplicates();
    return paths;
}

Sides TileMap::sidesFor(Role role) const {
    const auto side = [&](std::size_t index) {
        return static_cast<Side>(sides.at(index) == HM_SIDE_SOLID && role != Role::solid ? HM_SIDE_OPEN
                                                                                         : sides.at(index));
    };
    return {side(0), side(1), side(2), side(3)};
}

MapChoice availableIn(const MapContent& map, MapChoice choice) {
    const auto isMissing = [&](const QString& name) { return !map.hasLayer(name); };
    choice.layers.removeIf(isMissing);
    std::erase_if(choice.intGrids, [&](const auto& entry) { return isMissing(entry.first); });
    std::erase_if(choice.filters, [&](const auto& entry) { return isMissing(entry.first); });
    return choice;
}

std::set<int> chosenValues(const MapChoice& choice, const MapLayer& layer) {
    const auto chosen = choice.intGrids.find(layer.name);
    if (chosen == choice.intGrids.end()) {
        return {};
    }
    std::set<int> values;
    for (const IntGridValue& each : layer.intGridValues) {
        if (chosen->second.empty() || chosen->second.contains(each.value)) {
            values.insert(each.value);
        }
    }
    return values;
}

void markDecided(MapEntry& entry, const MapContent& map) {
    entry.decidedLayers.clear();
    for (const MapLayer& layer : map.layers) {
        if (layer.kind != MapLayer::Kind::Image) {
            entry.decidedLayers.emplace(layer.path(), layer.id);
        }
    }
}

Result<> checkChoice(const MapContent& map, const MapChoice& choice, const QString& file) {
    for (const QString& name : choice.layers) {
        if (!map.hasLayer(name)) {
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
