#include "model/raster/hit_shape.hpp"

#include <cmath>

namespace hitmask::app {

HitShape HitShape::as(ShapeKind other) const {
    const int side = std::min(rect.width(), rect.height());
    const QPoint spare((rect.width() - side) / 2, (rect.height() - side) / 2);
    return {other, other == ShapeKind::circle ? QRect(rect.topLeft() + spare, QSize(side, side)) : rect};
}

// A circle and a capsule are both a rectangle whose corners are rounded by half its shorter side.
Stencil HitShape::pixelsIn(const QRect& area) const {
    const QRect wanted = rect & area;
    if (kind == ShapeKind::box || wanted.isEmpty()) {
        return Stencil::filled(wanted);
    }
    Stencil pixels = Stencil().within(wanted);
    const double radius = std::min(rect.width(), rect.height()) / 2.0;
    for (int y = wanted.top(); y <= wanted.bottom(); ++y) {
        const double rise = std::max(0.0, radius - (std::min(y - rect.top(), rect.bottom() - y) + 0.5));
        const auto inset =
            static_cast<int>(std::ceil(radius - std::sqrt(radius * radius - rise * rise) - 0.5));
        pixels.bitmap.fill({rect.x() + inset - wanted.x(), y - wanted.y(), rect.width() - 2 * inset, 1},
                           true);
    }
    return pixels;
}

} // namespace hitmask::app
