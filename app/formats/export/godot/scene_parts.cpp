#include "formats/export/godot/scene_parts.hpp"

#include "model/polygons/pieces.hpp"

#include <cmath>

namespace hitmask::app {
namespace {

/// Moves each edge of a clockwise polygon inwards.
QPolygonF shrunk(const QPolygon& polygon) {
    constexpr double inset = 0.01;
    // Keeps the tip of a needle from moving far.
    constexpr double leastMitre = 0.1;
    const auto inwardsOf = [&](qsizetype edge) {
        const QPointF along = polygon[(edge + 1) % polygon.size()] - polygon[edge];
        return QPointF(-along.y(), along.x()) / std::sqrt(QPointF::dotProduct(along, along));
    };
    QPolygonF points;
    for (qsizetype index = 0; index < polygon.size(); ++index) {
        const QPointF before = inwardsOf((index + polygon.size() - 1) % polygon.size());
        const QPointF after = inwardsOf(index);
        const double mitre = std::max(leastMitre, 1 + QPointF::dotProduct(before, after));
        points.append(polygon[index] + inset * (before + after) / mitre);
    }
    return points;
}

QPolygon cornersAround(const QRect& pixels) {
    const QPoint end = pixels.bottomRight() + QPoint(1, 1);
    return {pixels.topLeft(), {end.x(), pixels.y()}, end, {pixels.x(), end.y()}};
}

} // namespace

std::vector<ScenePart> scenePartsOf(const File& file, std::uint32_t sheet, std::uint32_t frame,
                                    std::uint32_t layer, double maxError) {
    const QPoint corner = toQt(hitmask::Character(file, sheet, frame).corner());
    const Placed<MaskView> placed = file.whole_mask(sheet, frame, layer);
    const Stencil whole{placed.shape.to_bitmap(), corner + toQt(placed.offset)};
    Stencil rest = whole;
    std::vector<ScenePart> parts;
    for (const NamedShape& named : file.shapes(sheet, frame, layer)) {
        const HitShape shape{named.kind, toQt(named.bounds).translated(corner)};
        // A true curve cuts the corners of pixels that the mask lacks.
        const bool isExactEnough = shape.kind == ShapeKind::box || maxError > 0;
        if (!isExactEnough || !whole.rect().contains(shape.rect)) {
            continue;
        }
        const Stencil pixels = shape.pixelsIn(shape.rect);
        Stencil missing = pixels;
        missing.subtract(whole);
        if (missing.isEmpty()) {
            parts.push_back(
                {QString::fromStdString(named.name), shape.kind, shrunk(cornersAround(shape.rect))});
            rest.subtract(pixels);
        }
    }
    // A character has no neighbours to meet, so no edge of its mask needs to stay exact.
    rest = rest.within(rest.rect().adjusted(-1, -1, 1, 1));
    for (const QPolygon& polygon : simplePolygons(rest, maxError)) {
        parts.push_back({QString("frame %1").arg(frame), {}, shrunk(polygon)});
    }
    return parts;
}

} // namespace hitmask::app
