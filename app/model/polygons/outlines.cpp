// Simplifies outlines in the manner of Visvalingam and Whyatt: a queue holds every possible cut, and the
// least harmful goes first. The harm is the distance from the exact outline, as for Douglas and Peucker.
//
// After every cut, no two rings cross, every exact corner lies within the allowed error of its ring, and what
// lay on the frame's edge still does. Only the ends of slopes move along that edge, before the first cut.

#include "model/polygons/outlines.hpp"

#include "model/polygons/corner_arithmetic.hpp"
#include "model/polygons/slope_ends.hpp"

#include <algorithm>
#include <cassert>
#include <queue>

namespace hitmask::app {
namespace {

double squaredDistanceToSegment(QPoint point, QPoint from, QPoint to) {
    const std::int64_t along = dot(point - from, to - from);
    const std::int64_t length = dot(to - from, to - from);
    if (along <= 0 || along >= length) {
        const QPoint offset = point - (along <= 0 ? from : to);
        return static_cast<double>(dot(offset, offset));
    }
    const auto across = static_cast<double>(turn(from, to, point));
    return across * across / static_cast<double>(length);
}

/// Longer than the treads of usual slopes, and no longer than the side of a small tile.
bool isLongEdge(QPoint edge) {
    constexpr int shortest = 8;
    return edge.manhattanLength() >= shortest;
}

/// Cuts corners off exact rings, the least harmful first. A corner goes only if the triangle that it sweeps
/// holds no other vertex, so rings never come to cross, and no gap opens or closes.
class Simplifier {
public:
    Simplifier(const std::vector<Outline>& rings, QSize frame) : m_frame(frame) {
        for (const Outline& ring : rings) {
            const auto first = static_cast<int>(m_vertices.size());
            const auto count = static_cast<int>(ring.points.size());
            for (int index = 0; index < count; ++index) {
                const QPoint point = toQt(ring.points[index]);
                m_vertices.push_back({point, point, static_cast<int>(m_rings.size()),
                                      first + (index + count - 1) % count, first + (index + 1) % count});
            }
            m_rings.push_back({first, first + count, count});
        }
    }

    /// `rings` are those that it was made from.
    void simplify(const std::vector<Outline>& rings, double maxError, Outlined what) {
        m_squaredLimit = maxError * maxError;
        for (int vertex = 0; vertex < std::ssize(m_vertices); ++vertex) {
            m_places.push_back(placeOf(vertex));
            m_vertices[vertex].isPinned =
                what == Outlined::Level && (endsLongEdge(vertex, &Vertex::previous, &Vertex::next) ||
                                            endsLongEdge(vertex, &Vertex::next, &Vertex::previous));
        }
        std::ranges::sort(m_places);
        for (std::size_t index = 0; index < rings.size(); ++index) {
            Ring& ring = m_rings[index];
            for (const SlopeEnd& end : slopeEndsOf(rings[index].points, m_frame)) {
                const QPoint firstTread =
                    m_vertices[ring.first + end.inner].exact - m_vertices[ring.first + end.corner].exact;
                if (what == Outlined::Level && isLongEdge(firstTread)) {
                    continue;
                }
                if (moveEnd(ring.first, end) && what == Outlined::Frame) {
                    ring.fewest = 3;
                }
            }
        }
        // A notch may go whole although none of its corners can go alone. And each cut may allow others.
        for (int run = 1; run <= longestRun;) {
            run = cutRuns(run) ? 1 : run + 1;
        }
    }

    QPolygon ring(std::size_t index) const {
        QPolygon points;
        for (int vertex = m_rings[index].first; vertex < m_rings[index].end; ++vertex) {
            if (m_vertices[vertex].isKept) {
                points.append(m_vertices[vertex].point);
            }
        }
        return points;
    }

private:
    struct Vertex {
        QPoint point;
        /// Where the mask has it.
        QPoint exact;
        int ring;
        int previous;
        int next;
        bool isKept = true;
        /// No cut may take it.
        bool isPinned = false;
    };
    struct Ring {
        int first;
        int end;
        int keptCount;
        /// Only a slope may be a triangle, and not a pixel or a thin bar.
        int fewest = 4;
    };
    /// Replaces the vertices between `previous` and `next` by a chord.
    struct Cut {
        double squaredError;
        std::int64_t squaredLength;
        int previous;
        int next;
    };
    struct IsWorse {
        bool operator()(const Cut& a, const Cut& b) const {
            return std::tie(a.squaredError, a.squaredLength, a.previous) >
                   std::tie(b.squaredError, b.squaredLength, b.previous);
        }
    };
    /// The band of rows, the x and the number of a vertex. Sorted, these find the vertices in a rectangle.
    using Place = std::array<int, 3>;

    /// Most triangles that a cut sweeps are a few pixels high, and so lie in one band or two.
    static constexpr int bandHeight = 8;
    /// A notch of one pixel has four corners, and with three gone the last can go alone.
    static constexpr int longestRun = 3;

    Place placeOf(int vertex) const {
        const QPoint point = m_vertices[vertex].point;
        return {point.y() / bandHeight, point.x(), vertex};
    }

    /// Whether a floor or a wall ends here, which would tilt without this vertex. At a small step to another
    /// such edge it should, or a box would stop there. It asks the ring as it is before any cut.
    bool endsLongEdge(int index, int Vertex::*behind, int Vertex::*ahead) const {
        const Vertex& vertex = m_vertices[index];
        const Vertex& stepEnd = m_vertices[vertex.*ahead];
        const QPoint edge = vertex.exact - m_vertices[vertex.*behind].exact;
        const QPoint onwards = m_vertices[stepEnd.*ahead].exact - stepEnd.exact;
        const bool isStep =
            !isLongEdge(stepEnd.exact - vertex.exact) && isLongEdge(onwards) && dot(edge, onwards) > 0;
        return isLongEdge(edge) && !isStep;
    }

    /// Says whether it could. `first` is the first vertex of its ring.
    bool moveEnd(int first, const SlopeEnd& end) {
        const int corner = first + end.corner;
        Vertex& vertex = m_vertices[corner];
        const QPoint inner = m_vertices[first + end.inner].point;
        const QPoint way = end.target - vertex.point;
        const double error = end.addsArea ? static_cast<double>(dot(way, way))
                                          : squaredDistanceToSegment(vertex.point, end.target, inner);
        const auto isAtTarget = [&](const Vertex& other) { return other.point == end.target; };
        if (error > m_squaredLimit || isBlocked(corner, end.target, inner) ||
            (end.addsArea && hasVertexIn(QRect(end.target, end.target), corner, isAtTarget))) {
            return false;
        }
        if (isAtTarget(m_vertices[vertex.previous]) || isAtTarget(m_vertices[vertex.next])) {
            setKept(corner, false);
            return true;
        }
        m_places.erase(std::ranges::lower_bound(m_places, placeOf(corner)));
        vertex.point = end.target;
        m_places.insert(std::ranges::lower_bound(m_places, placeOf(corner)), placeOf(corner));
        return true;
    }

    /// Cuts `run` vertices at a time, and says whether any went.
    bool cutRuns(int run) {
        for (int vertex = 0; vertex < std::ssize(m_vertices); ++vertex) {
            offer(vertex, run);
        }
        bool hasCut = false;
        while (!m_cuts.empty()) {
            const Cut cut = m_cuts.top();
            m_cuts.pop();
            // Cuts are not taken out of the queue when a neighbour changes, so this one may be out of date.
            if (chordEnd(cut.previous, run) == cut.next && cutAfter(cut.previous, run)) {
                offer(m_vertices[cut.previous].previous, run);
                offer(cut.previous, run);
                hasCut = true;
            }
        }
        return hasCut;
    }

    /// The vertex after the `run` that follows `start`, if these may go as far as they alone can tell.
    std::optional<int> chordEnd(int start, int run) const {
        const Vertex& from = m_vertices[start];
        if (!from.isKept || m_rings[from.ring].keptCount - run < m_rings[from.ring].fewest) {
            return std::nullopt;
        }
        int end = from.next;
        for (int step = 0; step < run; ++step, end = m_vertices[end].next) {
            if (m_vertices[end].isPinned || liesOnFrame(m_vertices[end].point, m_vertices[end].point)) {
                return std::nullopt;
            }
        }
        return liesOnFrame(from.point, m_vertices[end].point) ? std::nullopt : std::optional(end);
    }

    /// Takes the run away one by one, and puts it back if any is blocked.
    bool cutAfter(int start, int run) {
        if (run == 0) {
            return true;
        }
        const int vertex = m_vertices[start].next;
        if (isBlocked(vertex, m_vertices[start].point, m_vertices[m_vertices[vertex].next].point)) {
            return false;
        }
        setKept(vertex, false);
        const bool isDone = cutAfter(start, run - 1);
        if (!isDone) {
            setKept(vertex, true);
        }
        return isDone;
    }

    /// A vertex that is taken out keeps its links, so the last one out can be put back (dancing links).
    void setKept(int index, bool isKept) {
        Vertex& vertex = m_vertices[index];
        assert(vertex.isKept != isKept && m_vertices[vertex.previous].isKept &&
               m_vertices[vertex.next].isKept);
        vertex.isKept = isKept;
        m_rings[vertex.ring].keptCount += isKept ? 1 : -1;
        m_vertices[vertex.previous].next = isKept ? index : vertex.next;
        m_vertices[vertex.next].previous = isKept ? index : vertex.previous;
    }

    bool liesOnFrame(QPoint from, QPoint to) const {
        return (from.x() == to.x() && (from.x() == 0 || from.x() == m_frame.width())) ||
               (from.y() == to.y() && (from.y() == 0 || from.y() == m_frame.height()));
    }

    void offer(int start, int run) {
        const std::optional<int> end = chordEnd(start, run);
        if (!end) {
            return;
        }
        // The error counts from the exact outline, so it takes in the corners that were cut before.
        const QPoint from = m_vertices[start].point;
        const QPoint to = m_vertices[*end].point;
        const Ring& ring = m_rings[m_vertices[start].ring];
        double error = squaredDistanceToSegment(m_vertices[*end].exact, from, to);
        for (int each = start; each != *end && error <= m_squaredLimit;) {
            error = std::max(error, squaredDistanceToSegment(m_vertices[each].exact, from, to));
            each = each + 1 == ring.end ? ring.first : each + 1;
        }
        if (error <= m_squaredLimit) {
            m_cuts.push({error, dot(to - from, to - from), start, *end});
        }
    }

    /// Whether a chord from `a` to `c` may not take the corner's place.
    bool isBlocked(int corner, QPoint a, QPoint c) const {
        const QPoint b = m_vertices[corner].point;
        const auto [left, right] = std::minmax({a.x(), b.x(), c.x()});
        const auto [top, bottom] = std::minmax({a.y(), b.y(), c.y()});
        return hasVertexIn(QRect(QPoint(left, top), QPoint(right, bottom)), corner,
                           [&](const Vertex& other) { return standsIn(other, a, b, c); });
    }

    /// Whether a vertex in the box, other than `corner`, passes the test.
    template <typename Test>
    bool hasVertexIn(const QRect& box, int corner, Test test) const {
        for (int band = box.top() / bandHeight; band <= box.bottom() / bandHeight; ++band) {
            for (auto place = std::ranges::lower_bound(m_places, Place{band, box.left(), 0});
                 place != m_places.end() && *place < Place{band, box.right() + 1, 0}; ++place) {
                const int index = place->back();
                const Vertex& other = m_vertices[index];
                if (other.isKept && index != corner && box.contains(other.point) && test(other)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Whether a vertex within the triangle's bounding box forbids cutting the corner `b`.
    bool standsIn(const Vertex& other, QPoint a, QPoint b, QPoint c) const {
        const QPoint before = m_vertices[other.previous].point;
        const QPoint after = m_vertices[other.next].point;
        // Rings may touch at a vertex. At an end of the chord, that harms only if the chord would lie on an
        // edge.
        if (other.point == a || other.point == c) {
            const QPoint farEnd = other.point == a ? c : a;
            return before == farEnd || after == farEnd;
        }
        const int sense = turn(a, b, c) < 0 ? -1 : 1;
        const auto isInCorner = [&](QPoint point) {
            return turn(a, b, point) * sense >= 0 && turn(b, c, point) * sense >= 0;
        };
        // At the corner itself, it harms if the other ring reaches into the triangle.
        if (other.point == b) {
            return turn(a, b, c) == 0 || isInCorner(before) || isInCorner(after);
        }
        return isInCorner(other.point) && turn(c, a, other.point) * sense >= 0;
    }

    QSize m_frame;
    double m_squaredLimit = 0;
    std::vector<Vertex> m_vertices;
    std::vector<Ring> m_rings;
    std::vector<Place> m_places;
    std::priority_queue<Cut, std::vector<Cut>, IsWorse> m_cuts;
};

} // namespace

std::vector<Shape> shapesOf(const Bitmap& mask, double maxError) {
    // Joined at corners, a slanting line of single pixels becomes one slim shape.
    return simplified(mask.outlines(Connectivity::eight), sizeOf(mask), maxError, Outlined::Frame);
}

std::vector<Shape> simplified(const std::vector<Outline>& rings, QSize frame, double maxError,
                              Outlined what) {
    Simplifier simplifier(rings, frame);
    if (maxError > 0) {
        simplifier.simplify(rings, maxError, what);
    }
    std::vector<Shape> shapes;
    for (std::size_t index = 0; index < rings.size(); ++index) {
        if (rings[index].is_hole) {
            assert(!shapes.empty());
            shapes.back().holes.push_back(simplifier.ring(index));
        } else {
            shapes.push_back({simplifier.ring(index)});
        }
    }
    return shapes;
}

int vertexCount(const std::vector<Shape>& shapes) {
    qsizetype count = 0;
    for (const Shape& shape : shapes) {
        count += shape.outline.size();
        for (const QPolygon& hole : shape.holes) {
            count += hole.size();
        }
    }
    return static_cast<int>(count);
}

} // namespace hitmask::app
