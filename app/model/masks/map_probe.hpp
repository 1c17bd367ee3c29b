#pragma once

#include "model/masks/tile_masks.hpp"

namespace hitmask::app {

/// What makes a pixel of a map solid.
struct MapThing {
    const MapLayer* layer = nullptr;
    /// Null for an object or an IntGrid cell.
    const Sheet* sheet = nullptr;
    int frame = 0;
    Tags tags = {};
};

/// Asks about maps on one collision layer, without baking them.
/// The snapshot must outlive it, and it throws as a `MaskGenerator` does.
class MapProbe {
public:
    MapProbe(const Snapshot& snapshot, LayerId layer, const Progress& progress = {})
        : m_layer(layer), m_masks(snapshot, layer, progress) {}

    /// The topmost.
    std::optional<MapThing> thingAt(const TileMap& map, QPoint pixel);
    /// Whether the map layer is chosen, and its tiles and objects are not all left without a mask.
    bool isFedBy(const TileMap& map, const MapLayer& layer);
    /// Whether hardly any of a sample of its pixels is empty.
    bool isAllButSolid(const TileMap& map);

private:
    std::optional<MapThing> tileAt(const TileMap& map, const MapLayer& layer, const TagFilter& filter,
                                   QPoint pixel);

    LayerId m_layer;
    TileMasks m_masks;
};

} // namespace hitmask::app
