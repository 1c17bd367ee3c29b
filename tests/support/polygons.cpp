#include "support/polygons.hpp"

#include "model/raster/drawing.hpp"
#include "support/pictures.hpp"

#include <cmath>

namespace hitmask::app {
namespace {

/// To the nearest pixel that is, or is not, solid.
double distanceToPixel(const Bitmap& mask, QPointF point, bool isSolid) {
    double nearest = std::numeric_limits<double>::infinity();
    for (int y = -1; y <= mask.height(); ++y) {
        for (int x = -1; x <= mask.width(); ++x) {
            if (mask.get(x, y) == isSolid) {
                nearest = std::min(nearest, std::hypot(point.x() - std::clamp<double>(point.x(), x, x + 1),
                                                       point.y() - std::clamp<double>(point.y(), y, y + 1)));
            }
        }
    }
    return nearest;
}

} // namespace

Bitmap awkwardMask(std::mt19937& random, QSize size) {
    Bitmap mask = emptyBitmap(size);
    const auto anywhere = [&] {
        return QPoint{between(random, 0, size.width() - 1), between(random, 0, size.height() - 1)};
    };
    for (int blob = between(random, 0, 6); blob > 0; --blob) {
        const QPoint extent = anywhere();
        const QPoint corner = anywhere() - extent / 2;
        const Bitmap ellipse = ellipseBitmap({extent.x() + 1, extent.y() + 1});
        blob % 3 == 1 ? mask.erase(ellipse, corner.x(), corner.y())
                      : mask.draw(ellipse, corner.x(), corner.y());
    }
    for (int line = between(random, 0, 3); line > 0; --line) {
        const QPoint from = anywhere();
        for (const QPoint pixel : linePixels(from, anywhere())) {
            mask.set(pixel.x(), pixel.y(), line != 2);
        }
    }
    const int mostSpecks = between(random, 0, 3) == 0 ? size.width() * size.height() : 4;
    for (int speck = between(random, 0, mostSpecks); speck > 0; --speck) {
        const QPoint pixel = anywhere();
        mask.set(pixel.x(), pixel.y(), !mask.get(pixel.x(), pixel.y()));
    }
    return mask;
}

double signedArea(const QPolygonF& ring) {
    double twice = 0;
    for (qsizetype index = 0; index < ring.size(); ++index) {
        const QPointF next = ring[(index + 1) % ring.size()];
        twice += ring[index].x() * next.y() - ring[index].y() * next.x();
    }
    return twice / 2;
}

Bitmap filledByCentre(const std::vector<QPolygonF>& polygons, QSize size) {
    Bitmap filled = emptyBitmap(size);
    for (const QPolygonF& polygon : polygons) {
        const QRect box = polygon.boundingRect().toAlignedRect();
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x) {
                if (polygon.containsPoint({x + 0.5, y + 0.5}, Qt::OddEvenFill)) {
                    filled.set(x, y);
                }
            }
        }
    }
    return filled;
}

double worstStray(const Bitmap& mask, const std::function<bool(QPointF)>& covers) {
    double worst = 0;
    for (int y = 0; y < 3 * mask.height(); ++y) {
        for (int x = 0; x < 3 * mask.width(); ++x) {
            // Offsets that put no point on a line between two pixel corners.
            const QPointF point((x + 0.41421356) / 3, (y + 0.57735027) / 3);
            if (const bool isCovered = covers(point); isCovered != mask.get(x / 3, y / 3)) {
                worst = std::max(worst, distanceToPixel(mask, point, isCovered));
            }
        }
    }
    return worst;
}

} // namespace hitmask::app
