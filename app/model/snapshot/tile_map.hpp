#pragma once

#include "model/maps/map_content.hpp"
#include "model/project/map_entry.hpp"

namespace hitmask::app {

/// The state of a map's file.
struct LoadedMap {
    /// Never null: a map that has never been read has no layers.
    SharedMap content = std::make_shared<const MapContent>();
    /// Why the latest reading failed. The content is then the last good one.
    std::optional<Error> failure;
};

/// A map's decisions beside its content, for reading.
struct TileMap : MapEntry, LoadedMap {
    /// For each of the content's tilesets; unset for one whose sheet was removed.
    std::vector<std::optional<SheetId>> tilesetSheets;

    /// The choice for a collision layer, with the default spelled out as paths: a start for changing it.
    MapChoice choice(LayerId layer) const;
    /// Whether the tiles or objects of one of its layers count for a collision layer.
    bool collides(const MapLayer& mapLayer, LayerId layer) const;
};

/// Fails if the choice names a layer or value that the map does not have. `file` is for the error.
Result<> checkChoice(const MapContent& map, const MapChoice& choice, const QString& file);

} // namespace hitmask::app
