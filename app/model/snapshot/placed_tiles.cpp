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

bool hasTile(const Sheet* sheet, const TileUse& use) {
    return sheet != nullptr && sheet->hasFrame(use.frame) && sheet->hasFrame(use.ownFrame);
}

Tags tagsOfTile(const Sheet& sheet, const TileUse& use) {
    return overlaid(sheet.tags(use.ownFrame), use.tags);
}

void forEachKindOfTile(const MapLayer& layer, const std::function<void(const TileUse&)>& visit) {
    std::ranges::for_each(layer.uses, visit);
    std::ranges::for_each(layer.tileObjects, visit);
}

void forEachTileUse(const MapLayer& layer, const QRect& area,
                    const std::function<void(const TileUse&, QPoint)>& visit) {
    const QRectF wanted = area;
    const auto offer = [&](const TileUse& use, QPoint at) {
        if (use.bounds().translated(at).intersects(wanted)) {
            visit(use, at);
        }
    };
    const QRectF reach = layer.tileReach();
    const QRect cells = layer.lattice.cellsNear(
        wanted.adjusted(-reach.right(), -reach.bottom(), -reach.left(), -reach.top()));
    for (const TileGrid& plane : layer.planes) {
        plane.forEachRow(cells, layer.lattice.drawsUpwards, [&](std::span<TileGrid::Cell> row) {
            sortForDrawing(row, layer.lattice);
            for (const TileGrid::Cell& cell : row) {
                offer(layer.uses[cell.value - 1], layer.lattice.corner(cell.place));
            }
        });
    }
    for (const TileUse& object : layer.tileObjects) {
        offer(object, {});
    }
}

void forEachPlacedTile(const Snapshot& snapshot, const TileMap& map, LayerId layer, const QRect& area,
                       const std::function<void(const PlacedTile&)>& visit) {
    const std::vector<const Sheet*> sheets = snapshot.sheetsOf(map);
    for (const MapLayer& each : map.content->layers) {
        const bool collides = map.collides(each, layer);
        if (!each.isVisible && !collides) {
            continue;
        }
        forEachTileUse(each, area, [&](const TileUse& use, QPoint at) {
            if (const Sheet* sheet = sheets[use.tileset]; sheet != nullptr && sheet->hasFrame(use.frame)) {
                visit({sheet->id, use.frame, use.transform * QTransform::fromTranslate(at.x(), at.y()), &each,
                       collides});
            }
        });
    }
}

std::optional<PlacedTile> tileAt(const Snapshot& snapshot, const TileMap& map, LayerId layer, QPoint pixel,
                                 TileChoice choice) {
    std::optional<PlacedTile> best;
    int bestRank = 0;
    forEachPlacedTile(snapshot, map, layer, {pixel, pixel}, [&](const PlacedTile& tile) {
        const Sheet& sheet = *snapshot.sheet(tile.sheet);
        const QRect frame = sheet.frameRect(tile.frame);
        const QPoint inImage =
            frame.topLeft() + pixelAt(tile.transform.inverted().map(pixel + QPointF(0.5, 0.5)));
        if (!frame.contains(inImage)) {
            return;
        }
        const bool shows = qAlpha(sheet.art->image.pixel(inImage)) > 0;
        const bool collides = choice == TileChoice::Colliding && tile.collides;
        // As in painting, the empty corner of a tile that collides hides the layers below it.
        const bool isAbove = collides && best && best->layer != tile.layer;
        if (const int rank = (collides ? 2 : 0) + (shows ? 1 : 0); rank >= bestRank || isAbove) {
            best = tile;
            bestRank = rank;
        }
    });
    return best;
}

} // namespace hitmask::app
