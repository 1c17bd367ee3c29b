#pragma once

#include "model/project/project.hpp"
#include "model/snapshot/sheet.hpp"
#include "model/snapshot/tile_map.hpp"

namespace hitmask::app {

/// A project with the art that it names, as both were at one moment: all that masks are made from. A plain
/// value, cheap to copy, so work on another thread takes one and needs no locks. `attach` makes it.
struct Snapshot {
    Project project = emptyProject();
    /// One for each of the project's, in the same order.
    SharedList<Sheet> sheets;
    SharedList<TileMap> maps;
    /// The latest few that were removed or sliced anew. An undo brings one back, with what it knew of its
    /// frames.
    QList<SharedList<Sheet>::Shared> formerSheets = {};

    /// These give null when there is no such thing.
    const Sheet* sheet(SheetId id) const { return sheets.find(id); }
    const TileMap* map(MapId id) const { return maps.find(id); }
    /// One for each of the map's tilesets; null for one without a sheet.
    std::vector<const Sheet*> sheetsOf(const TileMap& map) const;
};

/// The sheet, map or layer that the user named, or the first for an empty name. `file` is for the error.
Result<const Sheet*> chooseSheet(const Snapshot& snapshot, const QString& name, const QString& file);
Result<const TileMap*> chooseMap(const Snapshot& snapshot, const QString& name, const QString& file);
Result<const Layer*> chooseLayer(const Project& project, const QString& name, const QString& file);

/// Maps that use the sheet as a tileset go on without its tiles.
Project withoutSheet(const Snapshot& snapshot, SheetId sheet);

/// With the choices of these maps spelled out, and all their layers counting as decided.
Project withLayersDecided(const Snapshot& snapshot, const std::vector<MapId>& maps);

} // namespace hitmask::app
