#include "model/masks/map_probe.hpp"

#include "model/raster/filling.hpp"
#include "model/snapshot/placed_tiles.hpp"

namespace hitmask::app {
namespace {

bool shapeCovers(const TaggedShape& shape, QPoint pixel) {
    if (!shape.bounds().contains(pixel + QPointF(0.5, 0.5))) {
        return false;
    }
    bool covers = !shape.isLine && !filledPolygon(shape.outline, {pixel, pixel}).isEmpty();
    // Tracing is slow on a line that crosses a huge map, and such a one is refused when it is baked.
    if (constexpr double longest = 1 << 20; shape.isLine && shape.length() < longest) {
        traceLine(shape.outline, [&](const Stencil& part) { covers = covers || part.contains(pixel); });
    }
    return covers;
}

std::optional<MapThing> intGridCellAt(const MapLayer& layer, const std::set<int>& values, QPoint pixel) {
    const QPoint within = pixel - layer.lattice.corner({});
    const auto value =
        static_cast<int>(layer.intGrid.at({floorDivide(within.x(), qRound(layer.lattice.columnStep.x())),
                                           floorDivide(within.y(), qRound(layer.lattice.rowStep.y()))}));
    return value != 0 && (values.empty() || values.contains(value))
               ? std::optional(MapThing{.layer = &layer, .tags = layer.tagsOfValue(value)})
               : std::nullopt;
}

} // namespace

std::optional<MapThing> MapProbe::tileAt(const TileMap& map, const MapLayer& layer, const TagFilter& filter,
                                         QPoint pixel) {
    std::optional<MapThing> top;
    forEachTileUse(layer, {pixel, pixel}, [&](const TileUse& use, QPoint corner) {
        const TileMasks::Placed tile = m_masks.of(map, use, filter);
        if (tile.sheet != nullptr &&
            !transformedBitmap(tile.mask, tile.transform * QTransform::fromTranslate(corner.x(), corner.y()),
                               {pixel, pixel})
                 .isEmpty()) {
            top = {&layer, tile.sheet, tile.frame, tagsOfTile(*tile.sheet, use)};
        }
    });
    return top;
}

std::optional<MapThing> MapProbe::thingAt(const TileMap& map, QPoint pixel) {
    const MapChoice choice = map.choice(m_layer);
    for (auto layer = map.content->layers.rbegin(); layer != map.content->layers.rend(); ++layer) {
        if (const auto values = choice.intGrids.find(layer->name); values != choice.intGrids.end()) {
            if (std::optional<MapThing> cell = intGridCellAt(*layer, values->second, pixel)) {
                return cell;
            }
        }
        const std::optional<TagFilter> filter = map.filterOn(*layer, m_layer);
        for (auto shape = layer->shapes.rbegin(); filter && shape != layer->shapes.rend(); ++shape) {
            if (shapeCovers(*shape, pixel) && filter->accepts(shape->tags)) {
                return MapThing{.layer = &*layer, .tags = shape->tags};
            }
        }
        if (std::optional<MapThing> tile = filter ? tileAt(map, *layer, *filter, pixel) : std::nullopt) {
            return tile;
        }
    }
    return std::nullopt;
}

bool MapProbe::isFedBy(const TileMap& map, const MapLayer& layer) {
    if (map.choice(m_layer).intGrids.contains(layer.name)) {
        return true;
    }
    const std::optional<TagFilter> filter = map.filterOn(layer, m_layer);
    if (!filter) {
        return false;
    }
    const auto hasMask = [&](const TileUse& use) { return m_masks.of(map, use, *filter).mask.count() > 0; };
    const auto isTaken = [&](const TaggedShape& shape) { return filter->accepts(shape.tags); };
    const bool isEmpty = layer.uses.empty() && layer.tileObjects.empty() && layer.shapes.empty();
    return isEmpty || std::ranges::any_of(layer.uses, hasMask) ||
           std::ranges::any_of(layer.tileObjects, hasMask) || std::ranges::any_of(layer.shapes, isTaken);
}

bool MapProbe::isAllButSolid(const TileMap& map) {
    constexpr int samples = 500;
    constexpr int mostEmpty = samples / 50;
    // The R2 sequence, which spreads evenly from its first points on and falls in with no grid.
    constexpr QPointF step(0.7548776662466927, 0.5698402909980532);
    const QRect extent = map.content->extent;
    int empty = 0;
    for (int sample = 1; sample <= samples && empty <= mostEmpty; ++sample) {
        const QPoint pixel = extent.topLeft() + pixelAt({std::fmod(step.x() * sample, 1) * extent.width(),
                                                         std::fmod(step.y() * sample, 1) * extent.height()});
        empty += map.content->holds(pixel) && !thingAt(map, pixel) ? 1 : 0;
    }
    return !extent.isEmpty() && empty <= mostEmpty;
}

} // namespace hitmask::app
