#include "model/raster/filling.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace hitmask::app {
namespace {

/// The first pixel whose centre is not before `position`.
int pixelFrom(double position) {
    // A turn by a right angle leaves rounding errors, which must not decide a tie.
    constexpr double slack = 1e-7;
    return static_cast<int>(std::ceil(position - 0.5 - slack));
}

} // namespace

QRect pixelsIn(const QRectF& rect) {
    return {QPoint(pixelFrom(rect.left()), pixelFrom(rect.top())),
            QPoint(pixelFrom(rect.right()) - 1, pixelFrom(rect.bottom()) - 1)};
}

Stencil filledPolygon(const QPolygonF& polygon, const QRect& area) {
    // A scanline fill. An edge owns the rows from its top up to but not including its bottom, so every row is
    // crossed an even number of times.
    std::vector<std::vector<int>> crossings(area.height());
    for (qsizetype corner = 0; corner < polygon.size(); ++corner) {
        QPointF top = polygon[corner];
        QPointF bottom = polygon[(corner + 1) % polygon.size()];
        if (top.y() > bottom.y()) {
            std::swap(top, bottom);
        }
        const int last = std::min(pixelFrom(bottom.y()) - 1, area.bottom());
        for (int y = std::max(pixelFrom(top.y()), area.top()); y <= last; ++y) {
            const double share = std::clamp((y + 0.5 - top.y()) / (bottom.y() - top.y()), 0.0, 1.0);
            crossings[y - area.top()].push_back(pixelFrom(top.x() + (bottom.x() - top.x()) * share));
        }
    }
    Stencil filled{emptyBitmap(area.size()), area.topLeft()};
    for (int y = 0; y < area.height(); ++y) {
        std::vector<int>& row = crossings[y];
        assert(row.size() % 2 == 0);
        std::ranges::sort(row);
        for (std::size_t pair = 0; pair + 1 < row.size(); pair += 2) {
            filled.bitmap.fill({row[pair] - area.left(), y, row[pair + 1] - row[pair], 1}, true);
        }
    }
    return filled;
}

Stencil transformedBitmap(const Bitmap& bitmap, const QTransform& transform, const QRect& area) {
    Stencil result{emptyBitmap(area.size()), area.topLeft()};
    if (transform.type() <= QTransform::TxTranslate) {
        result.bitmap.draw(bitmap, pixelFrom(transform.dx()) - area.x(),
                           pixelFrom(transform.dy()) - area.y());
        return result;
    }
    const QTransform back = transform.inverted();
    const QRectF inside(0, 0, bitmap.width(), bitmap.height());
    constexpr double justPastCentre = 0.5 + 1e-7;
    for (int y = 0; y < area.height() && transform.isInvertible(); ++y) {
        for (int x = 0; x < area.width(); ++x) {
            const QPointF from =
                back.map(QPointF(area.x() + x + justPastCentre, area.y() + y + justPastCentre));
            if (inside.contains(from) && bitmap.get(static_cast<int>(from.x()), static_cast<int>(from.y()))) {
                result.bitmap.set(x, y);
            }
        }
    }
    return result;
}

} // namespace hitmask::app
