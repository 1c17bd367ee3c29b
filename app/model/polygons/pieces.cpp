#include "model/polygons/pieces.hpp"

#include "model/polygons/corner_arithmetic.hpp"
#include "model/polygons/rectangle_cover.hpp"
#include "model/polygons/triangulation.hpp"

#include <QSet>

#include <algorithm>
#include <cassert>

namespace hitmask::app {
namespace {

/// Without the vertices that lie on a straight stretch, and starting at the top left.
QPolygon cornersOf(const QPolygon& ring) {
    QPolygon corners;
    for (qsizetype index = 0, count = ring.size(); index < count; ++index) {
        if (turn(ring[(index + count - 1) % count], ring[index], ring[(index + 1) % count]) != 0) {
            corners.append(ring[index]);
        }
    }
    std::rotate(corners.begin(), std::min_element(corners.begin(), corners.end(), readsBefore),
                corners.end());
    return corners;
}

/// The heights at which a level cut would open a hole, or part two pixels that meet at a corner.
std::vector<int> heightsToCutAt(const std::vector<Outline>& rings) {
    std::vector<int> heights;
    QSet<QPoint> seen;
    for (const Outline& ring : rings) {
        if (ring.is_hole) {
            heights.push_back(ring.points.front().y);
        }
        for (const Point point : ring.points) {
            if (seen.contains(toQt(point))) {
                heights.push_back(point.y);
            }
            seen.insert(toQt(point));
        }
    }
    std::ranges::sort(heights);
    return heights;
}

/// Cuts along pixel edges only. A slanting cut could pass through a pixel's centre, which an engine might
/// then count to neither side.
void addExactPolygons(const Bitmap& mask, QPoint origin, std::vector<QPolygon>& polygons) {
    const Islands islands = mask.islands(Connectivity::four);
    for (std::size_t index = 0; index < islands.size(); ++index) {
        const Bitmap island = islands.bitmap(index);
        const QPoint corner = origin + toQt(islands[index].bounds).topLeft();
        const std::vector<Outline> rings = island.outlines(Connectivity::four);
        if (const std::vector<int> heights = heightsToCutAt(rings); !heights.empty()) {
            const int y = heights[heights.size() / 2];
            addExactPolygons(island.cropped({0, 0, island.width(), y}), corner, polygons);
            addExactPolygons(island.cropped({0, y, island.width(), island.height() - y}),
                             corner + QPoint(0, y), polygons);
            continue;
        }
        QPolygon& polygon = polygons.emplace_back();
        for (const Point point : rings.front().points) {
            polygon.append(corner + toQt(point));
        }
    }
}

/// Grows each polygon from a triangle, taking in every neighbour that brings a vertex which it has not got.
/// That is a depth-first search of the mesh's dual graph, and no vertex twice means no hole and no pinch.
void addSimplePolygons(const Mesh& mesh, std::vector<QPolygon>& polygons) {
    std::vector<bool> isTaken(mesh.size());
    const auto take = [&](int side) {
        isTaken[side] = isTaken[mesh[side].next] = isTaken[mesh[side].previous] = true;
    };
    for (int start = 0; start < std::ssize(mesh); ++start) {
        if (isTaken[start]) {
            continue;
        }
        take(start);
        std::vector<int> ahead = {mesh[start].previous, mesh[start].next, start};
        QSet<QPoint> vertices = {mesh[ahead[0]].from, mesh[ahead[1]].from, mesh[ahead[2]].from};
        QPolygon ring;
        while (!ahead.empty()) {
            const MeshSide& side = mesh[ahead.back()];
            ahead.pop_back();
            if (side.twin == MeshSide::none || isTaken[side.twin] ||
                vertices.contains(mesh[mesh[side.twin].previous].from)) {
                ring.append(side.from);
                continue;
            }
            take(side.twin);
            const MeshSide& twin = mesh[side.twin];
            vertices.insert(mesh[twin.previous].from);
            ahead.insert(ahead.end(), {twin.previous, twin.next});
        }
        polygons.push_back(cornersOf(ring));
    }
}

/// The face's vertices, from the end of `side` round to its start.
QPolygon faceAfter(const Mesh& mesh, int side) {
    QPolygon ring;
    for (int each = mesh[side].next; each != side; each = mesh[each].next) {
        ring.append(mesh[each].from);
    }
    ring.append(mesh[side].from);
    return ring;
}

/// Both faces are convex, so the joined one is if it is at the two ends of their shared edge.
bool canJoinAcross(const Mesh& mesh, int side) {
    assert(mesh[side].twin != MeshSide::none);
    const QPolygon here = faceAfter(mesh, side);
    const QPolygon there = faceAfter(mesh, mesh[side].twin);
    return turn(here[here.size() - 2], here.back(), there[1]) >= 0 &&
           turn(there[there.size() - 2], there.back(), here[1]) >= 0 &&
           cornersOf(here + there.mid(1, there.size() - 2)).size() <= mostConvexVertices;
}

/// Hertel and Mehlhorn's partition: removes inner edges of a triangulation while the faces stay convex. The
/// longest go first, since those make the slimmest pieces.
void addConvexPieces(Mesh mesh, std::vector<QPolygon>& pieces) {
    std::vector<std::pair<std::int64_t, int>> edges;
    for (int side = 0; side < std::ssize(mesh); ++side) {
        if (mesh[side].twin > side) {
            const QPoint way = mesh[mesh[side].twin].from - mesh[side].from;
            edges.emplace_back(dot(way, way), side);
        }
    }
    std::ranges::sort(edges, std::greater());
    std::vector<bool> isDone(mesh.size());
    for (const auto& [length, side] : edges) {
        if (canJoinAcross(mesh, side)) {
            for (const int each : {side, mesh[side].twin}) {
                const int after = mesh[mesh[each].twin].next;
                mesh[mesh[each].previous].next = after;
                mesh[after].previous = mesh[each].previous;
                isDone[each] = true;
            }
        }
    }
    for (int side = 0; side < std::ssize(mesh); ++side) {
        if (!isDone[side]) {
            pieces.push_back(cornersOf(faceAfter(mesh, side)));
        }
        for (int each = side; !isDone[each]; each = mesh[each].next) {
            isDone[each] = true;
        }
    }
}

std::vector<QPolygon> movedBy(std::vector<QPolygon> polygons, QPoint by) {
    for (QPolygon& polygon : polygons) {
        polygon.translate(by);
    }
    return polygons;
}

} // namespace

std::vector<QPolygon> simplePolygons(const Bitmap& mask, double maxError) {
    if (maxError > 0) {
        return simplePolygons(shapesOf(mask, maxError));
    }
    std::vector<QPolygon> polygons;
    addExactPolygons(mask, {}, polygons);
    return polygons;
}

std::vector<QPolygon> simplePolygons(const std::vector<Shape>& shapes) {
    std::vector<QPolygon> polygons;
    for (const Shape& shape : shapes) {
        addSimplePolygons(triangulate(shape), polygons);
    }
    return polygons;
}

std::vector<QPolygon> convexPieces(const Bitmap& mask, double maxError) {
    std::vector<QPolygon> pieces;
    if (maxError <= 0) {
        for (const QRect& rect : rectangleCover(mask)) {
            const QPoint end = rect.bottomRight() + QPoint(1, 1);
            pieces.push_back({rect.topLeft(), {end.x(), rect.y()}, end, {rect.x(), end.y()}});
        }
        return pieces;
    }
    for (const Shape& shape : shapesOf(mask, maxError)) {
        addConvexPieces(triangulate(shape), pieces);
    }
    return pieces;
}

std::vector<QPolygon> simplePolygons(const Stencil& mask, double maxError) {
    return movedBy(simplePolygons(mask.bitmap, maxError), mask.origin);
}

std::vector<QPolygon> convexPieces(const Stencil& mask, double maxError) {
    return movedBy(convexPieces(mask.bitmap, maxError), mask.origin);
}

} // namespace hitmask::app
