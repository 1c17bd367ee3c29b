#include "formats/export/tileset_masks.hpp"

#include "model/snapshot/placed_tiles.hpp"

#include <algorithm>

namespace hitmask::app {

bool feedsLayer(const TileMap& map, const MapLayer& mapLayer, const TileUse& use, const Sheet& sheet,
                LayerId layer) {
    const std::optional<TagFilter> filter = map.filterOn(mapLayer, layer);
    // As in `TileMasks`, a filter that the recipe has too is left to that.
    return filter &&
           (*filter == sheet.recipe(layer, use.ownFrame).filter || filter->accepts(tagsOfTile(sheet, use)));
}

TilesetMasks::TilesetMasks(const Snapshot& snapshot, const Sheet& sheet, LayerId layer,
                           const Progress& progress)
    : m_sheet(sheet), m_generator(snapshot, sheet, layer, progress) {
    for (const TileMap& map : snapshot.maps) {
        progress.stopIfCancelled();
        for (const MapLayer& mapLayer : map.content->layers) {
            forEachKindOfTile(mapLayer, [&](const TileUse& use) {
                if (map.tilesetSheets[use.tileset] != sheet.id || !hasTile(&sheet, use)) {
                    return;
                }
                m_used.insert({use.frame, use.ownFrame});
                if (feedsLayer(map, mapLayer, use, sheet, layer)) {
                    m_feeding.insert({use.frame, use.ownFrame});
                }
            });
        }
    }
}

bool TilesetMasks::isScenery(int frame) const {
    return m_used.contains(frame) && !m_feeding.contains(frame);
}

Stencil TilesetMasks::whole(int frame) {
    return isScenery(frame) ? Stencil{emptyBitmap(m_sheet.frameRect(frame).size())}
                            : m_generator.whole(frame);
}

std::set<int> TilesetMasks::scenery() const {
    std::set<int> frames = m_used;
    std::erase_if(frames, [this](int frame) { return !isScenery(frame); });
    return frames;
}

bool TilesetMasks::hasAny() {
    for (int frame = 0; frame < m_sheet.frameCount(); ++frame) {
        if (!whole(frame).isEmpty()) {
            return true;
        }
    }
    return false;
}

bool TilesetMasks::hasAnyInUse() {
    return m_used.empty()
               ? hasAny()
               : std::ranges::any_of(m_feeding, [this](int frame) { return !whole(frame).isEmpty(); });
}

} // namespace hitmask::app
