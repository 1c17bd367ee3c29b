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
    /// The tilesets that share a sheet, and say other things of their tiles than that one.
    QStringList strayedTilesets = {};

    /// The choice for a collision layer, with the default spelled out as paths: a start for changing it.
    /// The default is the visible tile layers; once the layers are decided, those that collide in any way.
    MapChoice choice(LayerId layer) const;
    /// Which of the tiles or objects of one of its layers count for a collision layer; unset for none.
    std::optional<TagFilter> filterOn(const MapLayer& mapLayer, LayerId layer) const;
    bool collides(const MapLayer& mapLayer, LayerId layer) const {
        return filterOn(mapLayer, layer).has_value();
    }
    /// The layers that have appeared since the others were decided on.
    QStringList undecidedLayers() const;
    /// Solid sides are walls, so only a solid layer has them.
    Sides sidesFor(Role role) const;
};

/// Fails if the choice names a layer or value that the map does not have. `file` is for the error.
Result<> checkChoice(const MapContent& map, const MapChoice& choice, const QString& file);
/// The choice without the names that the map does not have.
MapChoice availableIn(const MapContent& map, MapChoice choice);
/// The values of an IntGrid layer that collide, each spelled out.
std::set<int> chosenValues(const MapChoice& choice, const MapLayer& layer);

/// Notes that the user has seen all of the map's layers, and chosen among them.
void markDecided(MapEntry& entry, const MapContent& map);

} // namespace hitmask::app
