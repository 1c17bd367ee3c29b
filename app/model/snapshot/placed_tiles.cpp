#include "model/snapshot/placed_tiles.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

/// Puts one row's cells in the order in which they are drawn.
void sortForDrawing(std::span<TileGrid::Cell> row, const Lattice& lattice) {
    if (const int shift = lattice.oddColumnShift.y(); shift != 0) {
        std::stable_partition(row.begin(), row.end(), [shift](const TileGrid::Cell& cell) {
            return ((cell.place.x() & 1) != 0) == (shift < 0);
        });
    } else if (lattice.drawsLeftwards) {
        std::ranges::reverse(row);
    }
}

} // namespace

void forEachPlacedTile(const Snapshot& snapshot, const TileMap& map, LayerId layer, const QRect& area,
                       const std::function<void(const PlacedTile&)>& visit) {
    const std::vector<const Sheet*> sheets = snapshot.sheetsOf(map);
    const QRectF wanted = area;
    for (const MapLayer& each : map.content->layers) {
        const bool collides = map.collides(each, layer);
        if (!each.isVisible && !collides) {
            continue;
        }
        const auto offer = [&](const TileUse& use, QPoint at) {
            const Sheet* sheet = sheets[use.tileset];
            if (sheet != nullptr && sheet->hasFrame(use.frame) &&
                use.bounds().translated(at).intersects(wanted)) {
                visit({sheet->id, use.frame, use.transform * QTransform::fromTranslate(at.x(), at.y()), &each,
                       collides});
            }
        };
        const QRectF reach = each.tileReach();
        const QRect cells = each.lattice.cellsNear(
            wanted.adjusted(-reach.right(), -reach.bottom(), -reach.left(), -reach.top()));
        for (const TileGrid& plane : each.planes) {
            plane.forEachRow(cells, each.lattice.drawsUpwards, [&](std::span<TileGrid::Cell> row) {
                sortForDrawing(row, each.lattice);
                for (const TileGrid::Cell& cell : row) {
                    offer(each.uses[cell.value - 1], each.lattice.corner(cell.place));
                }
            });
        }
        for (const TileUse& object : each.tileObjects) {
            offer(object, {});
        }
    }
}

} // namespace hitmask::app
