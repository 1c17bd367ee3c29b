// A constrained Delaunay triangulation in two steps. A plane sweep makes some triangulation, as for monotone
// polygons but on every span at once, and Lawson's edge flips then make it the Delaunay one. The mesh is a
// half-edge structure, and all arithmetic is on whole numbers, so no test can round the wrong way.

#include "model/polygons/triangulation.hpp"

#include "model/polygons/corner_arithmetic.hpp"

#include <QHash>

#include <algorithm>
#include <cassert>
#include <map>
#include <numeric>

namespace hitmask::app {
namespace {

void addTriangle(Mesh& mesh, QPoint a, QPoint b, QPoint c) {
    assert(turn(a, b, c) > 0);
    const auto first = static_cast<int>(mesh.size());
    mesh.push_back({a, first + 1, first + 2});
    mesh.push_back({b, first + 2, first});
    mesh.push_back({c, first, first + 1});
}

/// Moves a line down the shape, and fills what lies behind it with triangles. It sees only edges, so holes
/// and rings that touch need no special care.
///
/// What is not filled yet in a span is a funnel: both rims bulge into it, and they meet at its latest vertex.
///
///     l         r      l, r  the upper ends of the span's two walls
///     |\       /|      a, b  vertices that were passed and could close no triangle
///     | a--.--b |      A new vertex v sees a part of each rim. Those parts become triangles with v,
///     |    v    |      and v becomes the end of both rims.
class TriangleSweep {
public:
    /// Takes each vertex in reading order, with the lower ends of the edges that start there.
    void visit(QPoint vertex, std::vector<QPoint> ends) {
        // The spans between neighbouring walls are inside the shape and outside it by turns.
        const auto first = std::ranges::partition_point(
            m_spans, [&](const Span& span) { return span.right.sideOf(vertex) < 0; });
        const auto last = std::find_if(first, m_spans.end(),
                                       [&](const Span& span) { return span.left.sideOf(vertex) > 0; });
        for (Span& span : std::span(first, last)) {
            advance(span, vertex);
        }

        std::vector<Wall> walls;
        if (first != last && first->left.end != vertex) {
            walls.push_back(std::move(first->left));
        }
        std::ranges::sort(ends, [&](QPoint a, QPoint b) { return turn(vertex, a, b) < 0; });
        for (const QPoint end : ends) {
            walls.push_back({{vertex}, end});
        }
        if (first != last && std::prev(last)->right.end != vertex) {
            walls.push_back(std::move(std::prev(last)->right));
        }

        assert(walls.size() % 2 == 0);

        // Most vertices leave the number of spans alone, and then nothing else has to move.
        const std::ptrdiff_t growth = std::ssize(walls) / 2 - (last - first);
        auto place =
            growth > 0 ? m_spans.insert(first, growth, Span()) : m_spans.erase(first, first - growth);
        for (std::size_t wall = 0; wall + 1 < walls.size(); wall += 2) {
            *place++ = {std::move(walls[wall]), std::move(walls[wall + 1])};
        }
    }

    Mesh takeMesh() { return std::move(m_mesh); }

private:
    /// An edge that the line crosses.
    struct Wall {
        /// The rim of what is filled so far, from the edge's upper end to the span's latest vertex.
        std::vector<QPoint> rim;
        QPoint end;

        /// Positive to the left of the edge, and negative to its right.
        std::int64_t sideOf(QPoint point) const { return turn(rim.front(), end, point); }
    };
    struct Span {
        Wall left;
        Wall right;
    };

    void advance(Span& span, QPoint vertex) {
        std::vector<QPoint>& left = span.left.rim;
        for (; left.size() > 1 && turn(left.end()[-2], left.back(), vertex) > 0; left.pop_back()) {
            addTriangle(m_mesh, left.end()[-2], left.back(), vertex);
        }
        left.push_back(vertex);
        std::vector<QPoint>& right = span.right.rim;
        for (; right.size() > 1 && turn(right.back(), right.end()[-2], vertex) > 0; right.pop_back()) {
            addTriangle(m_mesh, right.back(), right.end()[-2], vertex);
        }
        right.push_back(vertex);
    }

    std::vector<Span> m_spans;
    Mesh m_mesh;
};

void findTwins(Mesh& mesh) {
    QHash<std::pair<QPoint, QPoint>, int> sides;
    for (int side = 0; side < std::ssize(mesh); ++side) {
        const QPoint to = mesh[mesh[side].next].from;
        if (const int twin = sides.value({to, mesh[side].from}, MeshSide::none); twin != MeshSide::none) {
            mesh[side].twin = twin;
            mesh[twin].twin = side;
        } else {
            sides.insert({mesh[side].from, to}, side);
        }
    }
}

void linkTriangle(Mesh& mesh, const std::array<int, 3>& sides) {
    for (std::size_t index = 0; index < sides.size(); ++index) {
        mesh[sides[index]].next = sides[(index + 1) % 3];
        mesh[sides[index]].previous = sides[(index + 2) % 3];
    }
}

/// Flips each inner edge whose two opposite angles add up to more than a half turn.
void flipSlivers(Mesh& mesh) {
    std::vector<int> doubtful(mesh.size());
    std::iota(doubtful.begin(), doubtful.end(), 0);
    while (!doubtful.empty()) {
        const int index = doubtful.back();
        doubtful.pop_back();
        const MeshSide side = mesh[index];
        if (side.twin == MeshSide::none) {
            continue;
        }
        const MeshSide twin = mesh[side.twin];
        const QPoint a = side.from;
        const QPoint b = twin.from;
        const QPoint c = mesh[side.previous].from;
        const QPoint d = mesh[twin.previous].from;
        // The sine of the two angles' sum, times lengths that are all positive.
        if (dot(a - c, b - c) * turn(b, a, d) + dot(a - d, b - d) * turn(a, b, c) < 0) {
            mesh[index].from = d;
            mesh[side.twin].from = c;
            linkTriangle(mesh, {index, side.previous, twin.next});
            linkTriangle(mesh, {side.twin, twin.previous, side.next});
            doubtful.insert(doubtful.end(), {side.next, side.previous, twin.next, twin.previous});
        }
    }
}

} // namespace

Mesh triangulate(const Shape& shape) {
    std::map<QPoint, std::vector<QPoint>, decltype(&readsBefore)> edges(readsBefore);
    const auto addRing = [&](const QPolygon& ring) {
        for (qsizetype index = 0; index < ring.size(); ++index) {
            const auto [upper, lower] =
                std::minmax(ring[index], ring[(index + 1) % ring.size()], readsBefore);
            edges[upper].push_back(lower);
            edges.try_emplace(lower);
        }
    };
    addRing(shape.outline);
    std::ranges::for_each(shape.holes, addRing);

    TriangleSweep sweep;
    for (auto& [vertex, ends] : edges) {
        sweep.visit(vertex, std::move(ends));
    }
    Mesh mesh = sweep.takeMesh();
    findTwins(mesh);
    flipSlivers(mesh);
    return mesh;
}

} // namespace hitmask::app
