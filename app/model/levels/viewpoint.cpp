#include "model/levels/viewpoint.hpp"

#include "model/levels/meanings.hpp"

namespace hitmask::app {

namespace {

/// Of a grid of points over the area, how many are solid.
int solidSamplesIn(const QRect& area, std::span<const Obstacle> layers) {
    constexpr int across = 64;
    int count = 0;
    for (int sample = 0; sample < across * across; ++sample) {
        const int row = sample / across;
        const QPoint at = area.topLeft() + pixelAt({1.0 * area.width() * (sample % across) / across,
                                                    1.0 * area.height() * row / across});
        const auto isSolid = [&](const Obstacle& layer) {
            return layer.role() == Role::solid && layer.map().get(at.x(), at.y());
        };
        count += std::ranges::any_of(layers, isSolid) ? 1 : 0;
    }
    return count;
}

/// Seen from the side, the ground leaves room for a sky.
bool isGroundAllOver(const MapLayer& layer, const MapContent& map) {
    if (!layer.isVisible || layer.planes.empty() || meaningOfLayer(layer) != Meaning::Ground) {
        return false;
    }
    constexpr int across = 32;
    const QRect cells = layer.planes.front().bounds();
    int laid = 0;
    for (int sample = 0; sample < across * across; ++sample) {
        const QPoint cell(cells.width() * (sample % across) / across,
                          cells.height() * (sample / across) / across);
        laid += layer.planes.front().at(cells.topLeft() + cell) != 0 ? 1 : 0;
    }
    const QRectF covered = layer.lattice.boundsOf(cells, {QPointF(), map.cell}) & QRectF(map.extent);
    constexpr double nearlyAll = 0.9;
    return covered.width() * covered.height() * laid / (across * across) >
           nearlyAll * map.extent.width() * map.extent.height();
}

} // namespace

bool looksSeenFromAbove(const Snapshot& snapshot, const TileMap& map, std::span<const Obstacle> layers) {
    const auto isForClimbing = [](const Obstacle& layer) {
        return (layer.role() == Role::ladder || layer.role() == Role::one_way) &&
               !toQt(layer.map().bounds()).isEmpty();
    };
    const auto isWalkedOver = [&](const Sheet* sheet) {
        const Recipe recipe = sheet != nullptr ? sheet->recipe(snapshot.project.solidLayer().id) : Recipe();
        return recipe.rule == Rule::Floor || recipe.feet > 0;
    };
    if (!map.content->diamond.isEmpty()) {
        return true;
    }
    if (std::ranges::any_of(layers, isForClimbing)) {
        return false;
    }
    if (std::ranges::any_of(map.content->layers,
                            [&](const MapLayer& layer) { return isGroundAllOver(layer, *map.content); })) {
        return true;
    }
    // What is seen from the side has clearly more ground in its lowest third than in its highest.
    constexpr double clearlyMore = 1.25;
    const QRect extent = map.content->extent;
    const QRect top(extent.topLeft(), QSize(extent.width(), extent.height() / 3));
    const QRect bottom = top.translated(0, extent.height() - top.height());
    return std::ranges::any_of(snapshot.sheetsOf(map), isWalkedOver) ||
           solidSamplesIn(bottom, layers) <= clearlyMore * solidSamplesIn(top, layers);
}

} // namespace hitmask::app
