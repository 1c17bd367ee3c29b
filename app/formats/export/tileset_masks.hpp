#pragma once

#include "model/masks/mask_generator.hpp"

#include <set>

namespace hitmask::app {

/// Whether a map counts this use of a tile, on this layer of its own, for the collision layer.
bool feedsLayer(const TileMap& map, const MapLayer& mapLayer, const TileUse& use, const Sheet& sheet,
                LayerId layer);

/// A sheet's masks on one layer, as an engine's tileset must have them. A map chooses which of its layers
/// collide, but such a tile collides wherever it lies. So a tile that maps use, and never for this layer, has
/// no mask. The snapshot must outlive it, and it throws as a `MaskGenerator` does.
class TilesetMasks {
public:
    TilesetMasks(const Snapshot& snapshot, const Sheet& sheet, LayerId layer, const Progress& progress);

    Stencil whole(int frame);
    /// The frames that maps use, and never for this layer.
    std::set<int> scenery() const;
    /// Whether any frame has a mask.
    bool hasAny();
    /// The same among the tiles that maps use; among all, if they use none.
    bool hasAnyInUse();

private:
    bool isScenery(int frame) const;

    const Sheet& m_sheet;
    MaskGenerator m_generator;
    std::set<int> m_used;
    std::set<int> m_feeding;
};

} // namespace hitmask::app
