#pragma once

#include "model/base/ids.hpp"
#include "model/base/source_reference.hpp"

#include <set>

namespace hitmask::app {

/// Which parts of a map make one collision layer.
struct MapChoice {
    /// Map layers whose tiles or objects collide; see `MapContent::isNamed`.
    QStringList layers = {};
    /// IntGrid layers whose cells collide whole, with the values that do. An empty set means all but 0.
    std::map<QString, std::set<int>> intGrids = {};

    bool operator==(const MapChoice&) const = default;
};

/// Everything that the user has said about one map. Its tilesets are the sheets with their sources.
struct MapEntry {
    MapId id = {};
    QString name;
    SourceReference source;
    /// A collision layer without a choice takes the map's visible tile layers.
    std::map<LayerId, MapChoice> choices;
    /// The tilesets whose sheets the user has removed. Any other gets a sheet when it joins the map.
    std::set<QString> omittedTilesets;

    bool operator==(const MapEntry&) const = default;
};

} // namespace hitmask::app
