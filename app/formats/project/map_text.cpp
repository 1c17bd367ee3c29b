#include "formats/project/map_text.hpp"

#include "formats/project/json_members.hpp"
#include "formats/project/tags_text.hpp"

namespace hitmask::app {

MapChoice choiceFrom(const JsonValue& json) {
    allowOnly(json, {"map_layers", "int_grids", "filters"});
    MapChoice choice;
    for (const JsonValue& name : json["map_layers"].elements()) {
        choice.layers.append(name.text());
    }
    for (const auto& [name, values] : json["int_grids"].members()) {
        std::set<int>& chosen = choice.intGrids[name];
        for (const JsonValue& value : values.elements()) {
            chosen.insert(value.integer(1));
        }
    }
    for (const auto& [name, filter] : json["filters"].members()) {
        if (!choice.layers.contains(name)) {
            filter.reject(QObject::tr("for a layer that is listed under \"map_layers\""));
        }
        choice.filters[name] = filterFrom(filter);
    }
    return choice;
}

Json jsonOf(const MapChoice& choice) {
    Json json = {{"map_layers", listOf(choice.layers, [](const QString& name) { return name; })}};
    for (const auto& [name, values] : choice.intGrids) {
        json["int_grids"][name.toStdString()] = values;
    }
    for (const auto& [name, filter] : choice.filters) {
        json["filters"][name.toStdString()] = jsonOf(filter);
    }
    return json;
}

MapSides sidesFrom(const JsonValue& json) {
    allowOnly(json, {"left", "top", "right", "bottom"});
    MapSides sides = {};
    for (std::size_t side = 0; side < sides.size(); ++side) {
        if (const JsonValue word = json[sideNames.at(side)]; word.isPresent()) {
            sides.at(side) = readKeyword(word, sideKeywords);
        }
    }
    return sides;
}

Json sidesJson(const MapSides& sides) {
    Json json = Json::object();
    for (std::size_t side = 0; side < sides.size(); ++side) {
        if (sides.at(side) != HM_SIDE_OPEN) {
            json[sideNames.at(side)] = keywordOf(sideKeywords, sides.at(side));
        }
    }
    return json;
}

int versionNeededFor(const MapEntry& map) {
    const bool hasFilters =
        std::ranges::any_of(map.choices, [](const auto& entry) { return !entry.second.filters.empty(); });
    return hasFilters || !map.decidedLayers.empty() || !map.sharedTilesets.empty() ||
                   !sidesJson(map.sides).empty()
               ? 2
               : 1;
}

} // namespace hitmask::app
