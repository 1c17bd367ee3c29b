// Contour tracing by crack following. A walk keeps the solid pixel on its right, so each edge has one
// successor, lies on one ring, and outer rings come out clockwise and holes anticlockwise.
#include "bitmap/islands.hpp"

struct hm_outlines : hm::Allocated {
    hm::List<hm_point> points;
    hm::List<hm_outline> rings;
};

namespace hm {
namespace {

/// A side of a solid pixel that faces an empty one, walked with the solid pixel on the right.
struct Edge {
    Place pixel;
    Place heading;

    bool operator==(const Edge&) const = default;
    Place outwards() const { return {heading.y, -heading.x}; }
    Place start() const {
        return pixel + Place{heading.y > 0 || heading.x < 0 ? 1 : 0, heading.x < 0 || heading.y < 0 ? 1 : 0};
    }
};

constexpr Place upwards{0, -1};

Edge next_edge(const hm_bitmap& bitmap, const Edge& edge, hm_connectivity connectivity) {
    const Place ahead = edge.pixel + edge.heading;
    const Place diagonal = ahead + edge.outwards();
    const bool solid_ahead = bitmap.get(ahead.x, ahead.y);
    if (bitmap.get(diagonal.x, diagonal.y) && (solid_ahead || connectivity == HM_CONNECT_8)) {
        return {diagonal, edge.outwards()};
    }
    return solid_ahead ? Edge{ahead, edge.heading} : Edge{edge.pixel, -edge.outwards()};
}

/// Calls visit(edge, next) once around a ring.
template <class Visit>
void walk_ring(const hm_bitmap& bitmap, const Edge& first, hm_connectivity connectivity, Visit visit) {
    Edge edge = first;
    do {
        const Edge next = next_edge(bitmap, edge, connectivity);
        visit(edge, next);
        edge = next;
    } while (edge != first);
}

/// The points move while they are being added, so the rings learn where theirs are only at the end.
void link_rings(hm_outlines& outlines) {
    const hm_point* next = outlines.points.data();
    for (hm_outline& ring : outlines.rings) {
        ring.points = next;
        next += ring.point_count;
    }
}

std::unique_ptr<hm_outlines> trace_outlines(const hm_bitmap& bitmap, hm_connectivity connectivity) {
    const Labelling found = label_islands(bitmap, connectivity);
    auto outlines = std::make_unique<hm_outlines>();
    List<hm_point>& points = outlines->points;
    // Every ring holds the left side of some run's first pixel.
    const BitmapPointer walked = make_bitmap(bitmap.width, bitmap.height);
    for (const IslandRun& run : found.runs) {
        if (walked->get(run.begin, run.y)) {
            continue;
        }
        const size_t start = points.size();
        walk_ring(bitmap, {{run.begin, run.y}, upwards}, connectivity,
                  [&](const Edge& edge, const Edge& next) {
                      if (edge.heading == upwards) {
                          fill_run(walked->row(edge.pixel.y), edge.pixel.x, edge.pixel.x + 1, true);
                      }
                      if (edge.heading != next.heading) {
                          points.push_back(next.start().point());
                      }
                  });
        const bool is_hole = Place::of(found.islands[run.island].first) != Place{run.begin, run.y};
        outlines->rings.push_back({nullptr, points.size() - start, run.island, is_hole});
    }
    link_rings(*outlines);
    std::sort(outlines->rings.begin(), outlines->rings.end(), [](const hm_outline& a, const hm_outline& b) {
        return a.island != b.island ? a.island < b.island : a.points < b.points;
    });
    return outlines;
}

std::unique_ptr<hm_outlines> trace_borders(const hm_bitmap& bitmap) {
    auto outlines = std::make_unique<hm_outlines>();
    List<hm_point>& points = outlines->points;
    for (const hm_island& island : label_islands(bitmap, HM_CONNECT_8).islands) {
        const size_t start = points.size();
        walk_ring(bitmap, {Place::of(island.first), upwards}, HM_CONNECT_8,
                  [&](const Edge& edge, const Edge& next) {
                      if (edge.pixel != next.pixel) {
                          points.push_back(edge.pixel.point());
                      }
                  });
        if (points.size() == start) {
            points.push_back(island.first);
        }
        outlines->rings.push_back({nullptr, points.size() - start, outlines->rings.size(), false});
    }
    link_rings(*outlines);
    return outlines;
}

} // namespace
} // namespace hm

using namespace hm;

hm_status hm_bitmap_outlines(const hm_bitmap* bitmap, hm_connectivity connectivity, hm_outlines** out) {
    return produce(out, [&] { return trace_outlines(or_empty(bitmap), checked_connectivity(connectivity)); });
}

hm_status hm_bitmap_border_pixels(const hm_bitmap* bitmap, hm_outlines** out) {
    return produce(out, [&] { return trace_borders(or_empty(bitmap)); });
}

size_t hm_outlines_count(const hm_outlines* outlines) {
    return outlines ? outlines->rings.size() : 0;
}

const hm_outline* hm_outlines_data(const hm_outlines* outlines) {
    return outlines ? outlines->rings.data() : nullptr;
}

void hm_outlines_free(hm_outlines* outlines) {
    delete outlines;
}
