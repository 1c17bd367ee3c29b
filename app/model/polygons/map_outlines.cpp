// A map may be far larger than any bitmap, so its corners are collected block by block. A corner depends only
// on the four pixels around it, and its edge leads to the nearest corner that an edge enters the same way.

#include "model/polygons/map_outlines.hpp"

#include "model/polygons/corner_arithmetic.hpp"

#include <algorithm>
#include <cassert>
#include <map>

namespace hitmask::app {
namespace {

/// Where two pixels meet only at a point, that is two corners.
struct MapCorner {
    QPoint point;
    /// The directions of the edges that arrive and leave, one pixel long.
    QPoint entry;
    QPoint exit;
    /// The place of its ring among all rings, once that is traced.
    int ring = -1;
};

/// In reading order, counted from the top left of `area`, which holds every solid pixel.
std::vector<MapCorner> cornersIn(const Map& map, const QRect& area, const Progress& progress) {
    constexpr int blockSide = 1024;
    std::vector<MapCorner> corners;
    for (int top = 0; top <= area.height(); top += blockSide) {
        for (int left = 0; left <= area.width(); left += blockSide) {
            progress.stopIfCancelled();
            const QRect block = QRect(left, top, blockSide, blockSide) & QRect({}, area.size() + QSize(1, 1));
            const QRect pixels = block.adjusted(-1, -1, 0, 0);
            const Rect inMap = toCore(pixels.translated(area.topLeft()));
            if (!overlap(map, inMap)) {
                continue;
            }
            for (const Outline& ring : map.to_bitmap(inMap).outlines(Connectivity::eight)) {
                const std::vector<Point>& points = ring.points;
                for (std::size_t index = 0, count = points.size(); index < count; ++index) {
                    if (const QPoint point = toQt(points[index]) + pixels.topLeft(); block.contains(point)) {
                        const QPoint before = toQt(points[(index + count - 1) % count]) + pixels.topLeft();
                        const QPoint after = toQt(points[(index + 1) % count]) + pixels.topLeft();
                        corners.push_back({point, directionOf(point - before), directionOf(after - point)});
                    }
                }
            }
        }
    }
    std::ranges::stable_sort(corners, readsBefore, &MapCorner::point);
    return corners;
}

/// Sorts the points of each line in the order in which an edge of this direction passes them.
std::array<std::int64_t, 4> alongEdge(QPoint point, QPoint direction) {
    return {direction.x(), direction.y(), turn({}, direction, point), dot(point, direction)};
}

/// Each ring starts at its top left, and they come in reading order.
std::vector<Outline> traceRings(std::vector<MapCorner>& corners) {
    const auto arrival = [](const MapCorner* corner) { return alongEdge(corner->point, corner->entry); };
    std::vector<MapCorner*> byArrival;
    byArrival.reserve(corners.size());
    for (MapCorner& corner : corners) {
        byArrival.push_back(&corner);
    }
    std::ranges::sort(byArrival, {}, arrival);

    std::vector<Outline> rings;
    for (MapCorner& start : corners) {
        if (start.ring >= 0) {
            continue;
        }
        Outline ring{.points = {}, .is_hole = start.exit.y() > 0};
        for (MapCorner* corner = &start; corner->ring < 0;) {
            corner->ring = static_cast<int>(rings.size());
            ring.points.push_back(toCore(corner->point));
            const auto next =
                std::ranges::upper_bound(byArrival, alongEdge(corner->point, corner->exit), {}, arrival);
            assert(next != byArrival.end());
            corner = *next;
        }
        rings.push_back(std::move(ring));
    }
    return rings;
}

/// Puts each island's holes right after it. A line sweeps down the map, and knows the edges on it that have
/// solid pixels to their right. The nearest of them to the left of a hole belongs to the same island.
void groupByIsland(std::vector<Outline>& rings, const std::vector<MapCorner>& corners) {
    constexpr QPoint upwards(0, -1);
    std::map<int, int> ringsByX;
    int seen = 0;
    for (const MapCorner& corner : corners) {
        if (corner.ring == seen) {
            Outline& ring = rings[seen++];
            ring.island = ring.is_hole
                              ? rings[std::prev(ringsByX.lower_bound(corner.point.x()))->second].island
                              : corner.ring;
        }
        if (corner.entry == upwards) {
            ringsByX[corner.point.x()] = corner.ring;
        } else if (corner.exit == upwards) {
            ringsByX.erase(corner.point.x());
        }
    }
    std::ranges::stable_sort(rings, {}, &Outline::island);
}

} // namespace

std::vector<Shape> mergedOutlines(MapView map, double maxError, const Progress& progress) {
    Map open(map);
    open.set_sides({});
    // With the extent as the frame, the levels of a world meet as tiles do.
    const QRect area = toQt(map.extent()) | toQt(map.bounds());
    std::vector<MapCorner> corners = cornersIn(open, area, progress);
    std::vector<Outline> rings = traceRings(corners);
    groupByIsland(rings, corners);
    std::vector<Shape> shapes = simplified(rings, area.size(), maxError, Outlined::Level);
    for (Shape& shape : shapes) {
        shape.outline.translate(area.topLeft());
        for (QPolygon& hole : shape.holes) {
            hole.translate(area.topLeft());
        }
    }
    return shapes;
}

} // namespace hitmask::app
