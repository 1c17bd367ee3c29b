#pragma once

#include "formats/json/json_input.hpp"
#include "formats/json/json_output.hpp"
#include "model/project/map_entry.hpp"

namespace hitmask::app {

/// The parts of a map's entry in a project file that refer to nothing else in it. Readers throw `Refusal`.

MapChoice choiceFrom(const JsonValue& json);
Json jsonOf(const MapChoice& choice);
MapSides sidesFrom(const JsonValue& json);
/// Without the open ones.
Json sidesJson(const MapSides& sides);
int versionNeededFor(const MapEntry& map);

} // namespace hitmask::app
