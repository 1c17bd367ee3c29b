#include "model/masks/map_painting.hpp"

#include "model/masks/tile_masks.hpp"
#include "model/raster/filling.hpp"
#include "model/recipes/pixel_rules.hpp"
#include "model/snapshot/placed_tiles.hpp"

namespace hitmask::app {

namespace {

struct LaidTile {
    const Sheet* sheet;
    int frame;
    QTransform toMap;
};

/// Top first.
std::vector<LaidTile> tilesOn(const Snapshot& snapshot, const TileMap& map, const MapLayer& mapLayer,
                              LayerId layer, const QRect& area) {
    std::vector<LaidTile> tiles;
    const std::optional<TagFilter> filter = map.filterOn(mapLayer, layer);
    if (!filter) {
        return tiles;
    }
    const std::vector<const Sheet*> sheets = snapshot.sheetsOf(map);
    forEachTileUse(mapLayer, area, [&](const TileUse& use, QPoint at) {
        const Sheet* sheet = sheets[use.tileset];
        if (hasTile(sheet, use) && filter->accepts(tagsOfTile(*sheet, use))) {
            const MaskedFrame masked = maskedFrameOf(use, sheet->recipe(layer, use.ownFrame));
            tiles.push_back(
                {sheet, masked.frame, masked.transform * QTransform::fromTranslate(at.x(), at.y())});
        }
    });
    std::ranges::reverse(tiles);
    return tiles;
}

/// Gives the tile what `left` has within `shape`, which is in the tile's own pixels.
void claim(const LaidTile& tile, const Bitmap& shape, Stencil& left, Reach reach, TilePixels& found) {
    const QRect frame = tile.sheet->frameRect(tile.frame);
    const QRect own(QPoint(), frame.size());
    Stencil claimed =
        transformedBitmap(shape, tile.toMap, pixelsIn(tile.toMap.mapRect(QRectF(own))) & left.rect());
    claimed.intersect(left);
    if (claimed.isEmpty()) {
        return;
    }
    if (reach == Reach::TopTile) {
        left.subtract(claimed);
    }
    const QTransform toFrame =
        QTransform::fromTranslate(claimed.origin.x(), claimed.origin.y()) * tile.toMap.inverted();
    found[tile.sheet->id][tile.frame].unite(
        {transformedBitmap(claimed.bitmap, toFrame, own).within(own).bitmap, frame.topLeft()});
}

} // namespace

TilePixels tilePixelsUnder(const Snapshot& snapshot, const TileMap& map, LayerId layer,
                           const Stencil& covered, Reach reach) {
    TilePixels found;
    Stencil left = covered;
    for (auto mapLayer = map.content->layers.rbegin(); mapLayer != map.content->layers.rend(); ++mapLayer) {
        const std::vector<LaidTile> tiles = tilesOn(snapshot, map, *mapLayer, layer, covered.rect());
        // Within a layer, what is seen comes first. But a tile's empty corner hides the layers below it, or a
        // stroke that strays off a tree would make the grass solid everywhere.
        for (const LaidTile& tile : reach == Reach::TopTile ? tiles : std::vector<LaidTile>()) {
            claim(tile, alphaAbove(tile.sheet->art->image, tile.sheet->frameRect(tile.frame), 0), left, reach,
                  found);
        }
        for (const LaidTile& tile : tiles) {
            claim(tile, fullBitmap(tile.sheet->frameRect(tile.frame).size()), left, reach, found);
        }
    }
    return found;
}

} // namespace hitmask::app
