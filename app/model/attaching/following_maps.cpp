#include "model/attaching/following_maps.hpp"

namespace hitmask::app {
namespace {

using Renamings = std::map<QString, QString>;

/// Only for the layers that are no longer where they were.
Renamings renamedLayers(const MapEntry& entry, const MapContent& map) {
    Renamings renamings;
    for (const auto& decided : entry.decidedLayers) {
        const auto isIt = [&](const MapLayer& layer) { return layer.id == decided.second; };
        const auto isInPlace = [&](const MapLayer& layer) {
            return isIt(layer) && layer.path() == decided.first;
        };
        const auto found = std::ranges::find_if(map.layers, isIt);
        if (decided.second != 0 && found != map.layers.end() && std::ranges::none_of(map.layers, isInPlace)) {
            renamings[decided.first] = found->path();
        }
    }
    return renamings;
}

QString renamed(const QString& path, const Renamings& renamings) {
    const auto found = renamings.find(path);
    return found != renamings.end() ? found->second : path;
}

template <typename Value>
void renameKeys(std::map<QString, Value>& values, const Renamings& renamings) {
    std::map<QString, Value> after;
    for (auto& [path, value] : values) {
        after.emplace(renamed(path, renamings), std::move(value));
    }
    values = std::move(after);
}

void renameLayers(MapEntry& entry, const Renamings& renamings) {
    renameKeys(entry.decidedLayers, renamings);
    for (auto& [layer, choice] : entry.choices) {
        for (QString& path : choice.layers) {
            path = renamed(path, renamings);
        }
        renameKeys(choice.intGrids, renamings);
        renameKeys(choice.filters, renamings);
    }
}

MapEntry heirOf(MapEntry sibling, const MapContent& map) {
    sibling.name = sibling.source.part = map.name;
    sibling.sharedTilesets.clear();
    for (auto& [layer, choice] : sibling.choices) {
        choice = availableIn(map, choice);
    }
    // The maps of a world number their layers each in its own way.
    std::map<QString, int> decided;
    for (const MapLayer& layer : map.layers) {
        if (sibling.decidedLayers.contains(layer.path())) {
            decided.emplace(layer.path(), layer.id);
        }
    }
    sibling.decidedLayers = decided.empty() ? sibling.decidedLayers : decided;
    return sibling;
}

/// `entries` are the project's maps from one source.
void followLevels(Project& project, const std::vector<MapEntry>& entries, ArtSupply& supply) {
    const SourceReference& source = entries.back().source;
    const std::vector<SharedMap> all = supply.mapsOf(source);
    const QStringList omitted = project.omittedMaps.value(source.paths.value(0));
    std::vector<SharedMap> newcomers = all;
    std::vector<MapEntry> lost;
    for (const MapEntry& entry : entries) {
        const auto isIt = [&](const SharedMap& map) { return map->name == entry.source.part; };
        std::erase_if(newcomers, isIt);
        if (std::ranges::none_of(all, isIt)) {
            lost.push_back(entry);
        }
    }
    std::erase_if(newcomers, [&](const SharedMap& map) { return omitted.contains(map->name); });
    if (lost.size() == 1 && newcomers.size() == 1) {
        // It was renamed or replaced. Either way the game should know it as the designer does, unless the
        // user has named it.
        const QString name = newcomers.front()->name;
        if (lost.front().name == lost.front().source.part) {
            renameMap(project, lost.front().id, name);
        }
        project.maps.change(lost.front().id, [&](MapEntry& entry) { entry.source.part = name; });
        return;
    }
    for (const SharedMap& map : newcomers) {
        addMap(project, heirOf(entries.back(), *map));
    }
}

} // namespace

void followMaps(Project& project, ArtSupply& supply) {
    std::map<QStringList, std::vector<MapEntry>> bySource;
    for (const MapEntry& entry : SharedList<MapEntry>(project.maps)) {
        if (const Renamings renamings = renamedLayers(entry, *supply.mapOf(entry.source).content);
            !renamings.empty()) {
            project.maps.change(entry.id, [&](MapEntry& changed) { renameLayers(changed, renamings); });
        }
    }
    for (const MapEntry& entry : project.maps) {
        if (!entry.source.part.isEmpty()) {
            bySource[entry.source.paths].push_back(entry);
        }
    }
    for (const auto& source : bySource) {
        followLevels(project, source.second, supply);
    }
}

} // namespace hitmask::app
