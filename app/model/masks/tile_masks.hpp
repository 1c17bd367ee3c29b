#pragma once

#include "model/masks/mask_generator.hpp"

namespace hitmask::app {

/// The frame whose mask a tile has, and its `TileUse::transform`. An animated tile has shapes of its own, and
/// shows another's art.
struct MaskedFrame {
    int frame;
    const QTransform& transform;
};

MaskedFrame maskedFrameOf(const TileUse& use, const Recipe& recipe);

/// The masks of a map's tiles on one collision layer, each made once. The snapshot must outlive it, and it
/// throws as a `MaskGenerator` does.
class TileMasks {
public:
    struct Placed {
        /// Empty for a tile that does not collide.
        const Bitmap& mask;
        /// As `TileUse::transform`.
        const QTransform& transform;
        /// Null if the tileset has no sheet.
        const Sheet* sheet;
        /// The one that the mask is made from.
        int frame;
    };

    TileMasks(const Snapshot& snapshot, LayerId layer, Progress progress = {})
        : m_snapshot(snapshot), m_layer(layer), m_progress(std::move(progress)) {}

    /// `filter` is that of the map layer which the tile lies on.
    Placed of(const TileMap& map, const TileUse& use, const TagFilter& filter);

private:
    const Snapshot& m_snapshot;
    LayerId m_layer;
    Progress m_progress;
    std::map<SheetId, MaskGenerator> m_generators;
    /// The last part tells apart the tags of tile objects, where a recipe asks for tags.
    std::map<std::tuple<SheetId, int, QString>, Bitmap> m_masks;
    Bitmap m_nothing;
};

} // namespace hitmask::app
