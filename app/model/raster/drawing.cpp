#include "model/raster/drawing.hpp"

#include "model/raster/filling.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace hitmask::app {
namespace {

/// Where the edge from `top` to `bottom` crosses row `y`. Exact whenever that is a whole number.
double crossing(QPoint top, QPoint bottom, int y) {
    return top.x() + static_cast<double>(bottom.x() - top.x()) * (y - top.y()) / (bottom.y() - top.y());
}

/// For points in order of y, the leftmost whole x inside their hull on each row from the first to the last.
/// This is one half of Andrew's monotone chain: the chain only ever bulges to the left.
std::vector<int> leftSideOfHull(const std::vector<QPoint>& points) {
    assert(!points.empty() && std::ranges::is_sorted(points, {}, &QPoint::y));
    std::vector<QPoint> chain;
    for (const QPoint point : points) {
        while (chain.size() >= 2 &&
               chain.back().x() >= crossing(chain[chain.size() - 2], point, chain.back().y())) {
            chain.pop_back();
        }
        chain.push_back(point);
    }
    std::vector<int> side = {chain.front().x()};
    for (std::size_t corner = 1; corner < chain.size(); ++corner) {
        for (int y = chain[corner - 1].y() + 1; y <= chain[corner].y(); ++y) {
            side.push_back(static_cast<int>(std::ceil(crossing(chain[corner - 1], chain[corner], y))));
        }
    }
    return side;
}

void fillSpan(Bitmap& bitmap, int y, int left, int right) {
    bitmap.fill({left, y, right - left + 1, 1}, true);
}

} // namespace

QPolygon linePixels(QPoint from, QPoint to) {
    const QPoint distance = to - from;
    const int steps = std::max(std::abs(distance.x()), std::abs(distance.y()));
    QPolygon pixels;
    pixels.append(from);
    for (int step = 1; step <= steps; ++step) {
        pixels.append(from + (QPointF(distance) * step / steps).toPoint());
    }
    return pixels;
}

Bitmap ellipseBitmap(QSize size) {
    Bitmap bitmap = emptyBitmap(size);
    // A slightly smaller radius rounds off the corners of small circles, as a pixel artist would.
    const double radiusX = size.width() / 2.0 - 0.1;
    const double radiusY = size.height() / 2.0 - 0.1;
    const int middleRow = (size.height() - 1) / 2;
    for (int y = 0; y < size.height(); ++y) {
        const double rise = (y + 0.5 - size.height() / 2.0) / radiusY;
        const double reach = radiusX * std::sqrt(std::max(0.0, 1 - rise * rise));
        const bool isWidest = y == middleRow || y == size.height() - 1 - middleRow;
        const int inset = static_cast<int>(std::ceil(size.width() / 2.0 - reach - 0.5));
        const int left = isWidest ? 0 : std::min(inset, (size.width() - 1) / 2);
        fillSpan(bitmap, y, left, size.width() - 1 - left);
    }
    return bitmap;
}

Stencil polygonStencil(const QPolygon& corners) {
    // The corners are pixels, so the polygon runs through their centres.
    Stencil stencil = filledPolygon(QPolygonF(corners).translated(0.5, 0.5), corners.boundingRect());
    for (qsizetype corner = 0; corner < corners.size(); ++corner) {
        for (const QPoint pixel : linePixels(corners[corner], corners[(corner + 1) % corners.size()])) {
            stencil.bitmap.set(pixel.x() - stencil.origin.x(), pixel.y() - stencil.origin.y(), true);
        }
    }
    return stencil;
}

Bitmap convexHull(const Bitmap& bitmap) {
    std::vector<QPoint> leftEnds;
    std::vector<QPoint> mirroredRightEnds;
    for (int y = 0; y < bitmap.height(); ++y) {
        if (const QRect span = toQt(bitmap.cropped({0, y, bitmap.width(), 1}).bounds()); !span.isEmpty()) {
            leftEnds.emplace_back(span.left(), y);
            mirroredRightEnds.emplace_back(-span.right(), y);
        }
    }
    Bitmap hull = bitmap;
    if (!leftEnds.empty()) {
        const std::vector<int> left = leftSideOfHull(leftEnds);
        const std::vector<int> mirroredRight = leftSideOfHull(mirroredRightEnds);
        for (std::size_t row = 0; row < left.size(); ++row) {
            fillSpan(hull, leftEnds.front().y() + static_cast<int>(row), left[row], -mirroredRight[row]);
        }
    }
    return hull;
}

Bitmap borderOf(const Bitmap& bitmap, int thickness) {
    Bitmap inside = bitmap;
    inside.shrink(thickness);
    Bitmap border = bitmap;
    border.erase(inside, 0, 0);
    return border;
}

} // namespace hitmask::app
