#pragma once

#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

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

/// Whether the sheet, which may be null, has both the tile's own frame and the one that it shows.
bool hasTile(const Sheet* sheet, const TileUse& use);
/// An object's own over its tile's. An animated tile shows another frame, but is judged by its own tags.
Tags tagsOfTile(const Sheet& sheet, const TileUse& use);

/// Calls `visit` once for each way in which the layer's cells use a tile, and for each tile object.
void forEachKindOfTile(const MapLayer& layer, const std::function<void(const TileUse&)>& visit);
/// Calls `visit`, bottom to top, for each of the layer's tiles that touches `area`, with the point that its
/// transform counts from.
void forEachTileUse(const MapLayer& layer, const QRect& area,
                    const std::function<void(const TileUse&, QPoint)>& visit);
/// Calls `visit`, bottom to top, for each tile and tile object that touches `area` and is visible or
/// collides. `layer` is the collision layer that `PlacedTile::collides` speaks of.
void forEachPlacedTile(const Snapshot& snapshot, const TileMap& map, LayerId layer, const QRect& area,
                       const std::function<void(const PlacedTile&)>& visit);

/// Which of several tiles at a pixel is meant: the one whose art shows, or one that collides if there is
/// such.
enum class TileChoice { Seen, Colliding };

std::optional<PlacedTile> tileAt(const Snapshot& snapshot, const TileMap& map, LayerId layer, QPoint pixel,
                                 TileChoice choice);

} // namespace hitmask::app
