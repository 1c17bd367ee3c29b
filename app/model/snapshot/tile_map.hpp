#pragma once

#include "model/maps/map_content.hpp"
#include "model/recipes/recipe.hpp"

#include <hitmask/hitmask.hpp>

#include <set>

namespace hitmask::app {

struct Project;

/// Which parts of a map make one collision layer.
struct MapChoice {
    /// Map layers whose tiles or objects collide; see `MapContent::isNamed`.
    QStringList layers = {};
    /// IntGrid layers whose cells collide whole, with the values that do. An empty set means all but 0.
    std::map<QString, std::set<int>> intGrids = {};

    bool operator==(const MapChoice&) const = default;
};

/// One map of a project. Its tilesets are sheets of the project, found by `Project::sheetFrom`.
struct MapEntry {
    MapId id = {};
    QString name;
    SourceReference source;
    /// A collision layer without a choice takes the map's visible tile layers.
    std::map<LayerId, MapChoice> choices;
    /// The tilesets whose sheets the user has removed. Any other gets a sheet when it joins the map.
    std::set<QString> omittedTilesets;

    /// Never null: a map that has never been read has no layers.
    SharedMap content = std::make_shared<const MapContent>();
    /// Why the latest reading failed. The content is then the last good one.
    Failure failure;

    /// The choice for a collision layer, with the default spelled out as paths: a start for changing it.
    MapChoice choice(LayerId layer) const;
    /// Whether the tiles or objects of one of its layers count for a collision layer.
    bool collides(const MapLayer& mapLayer, LayerId layer) const;

    bool operator==(const MapEntry&) const = default;
};

/// Fails if the choice names a layer or value that the map does not have. `file` is for the error.
Failure checkChoice(const MapContent& map, const MapChoice& choice, const QString& file);

struct PlacedTile {
    SheetId sheet = {};
    /// The sheet has this frame.
    int frame = 0;
    /// From the frame's pixels to the map's.
    QTransform transform;
    /// The map layer that it lies on.
    const MapLayer* layer = nullptr;
    bool collides = false;
};

/// Calls `visit`, bottom to top, for each tile and tile object that touches `area` and is visible or
/// collides. `layer` is the collision layer that `PlacedTile::collides` speaks of.
void forEachPlacedTile(const Project& project, const MapEntry& map, LayerId layer, const QRect& area,
                       const std::function<void(const PlacedTile&)>& visit);

/// One collision layer of the map, from its tilesets' masks as they are now. Any thread may call it.
Result<Map> bakeMap(const Project& project, const MapEntry& map, LayerId layer);

} // namespace hitmask::app
