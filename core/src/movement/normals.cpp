// Which way a surface faces.
#include "movement/contacts.hpp"

#include <cmath>

namespace hm {
namespace {

/// The edges followed to each side. Twelve hold a whole number of stairs at 1:1, 1:2, 1:3 and 1:5.
constexpr int edges_each_way = Surroundings::reach - 1;

/// Follows the line between solid and empty pixels away from the point of contact.
class SurfaceWalk {
public:
    SurfaceWalk(Place outwards, Place heading) : outwards_(outwards), heading_(heading), start_(heading) {}

    bool stopped() const { return stopped_; }
    bool along_start() const { return heading_ == start_; }
    /// Twice the middle of the edge that it has come to.
    Place middle() const { return pixel_ + pixel_ + outwards_; }

    /// Moves to the next edge, and says whether that carries straight on. It stops rather than double back.
    bool advance(const Surroundings& surroundings) {
        const auto solid = [&](Place pixel) { return (surroundings.rows[pixel.y] >> pixel.x & 1) != 0; };
        const Place ahead = pixel_ + heading_;
        earlier_ = previous_;
        previous_ = middle();
        if (solid(ahead + outwards_)) {
            pixel_ = ahead + outwards_;
            heading_ = std::exchange(outwards_, -heading_);
        } else if (solid(ahead)) {
            pixel_ = ahead;
            return true;
        } else {
            heading_ = -std::exchange(outwards_, heading_);
        }
        stopped_ = heading_ == -start_;
        return false;
    }

    /// Stops at a corner, which the last two edges went around.
    void stop_before_corner() { stopped_ = true; }
    Place end() const { return stopped_ ? earlier_ : middle(); }

private:
    Place pixel_{Surroundings::reach, Surroundings::reach};
    Place outwards_;
    Place heading_;
    Place start_;
    Place previous_ = middle();
    Place earlier_ = middle();
    bool stopped_ = false;
};

template <class Contacts>
bool overlap_normal(const Contacts& contacts, Place at, hm_vector* out) {
    if (!contacts.hits(at)) {
        return false;
    }
    const auto relief = [&](Place step) { return contacts.area(at - step) - contacts.area(at + step); };
    store(out, unit_vector({relief({1, 0}), relief({0, 1})}));
    return true;
}

} // namespace

hm_vector unit_vector(Place direction) {
    const auto x = static_cast<double>(direction.x);
    const auto y = static_cast<double>(direction.y);
    const double length = std::max(std::sqrt(x * x + y * y), 1.0);
    return {static_cast<float>(x / length), static_cast<float>(y / length)};
}

// A straight slope has long treads or long risers, never both. So the walk goes both ways in turn, and a way
// ends where it would add the second kind: that is a corner, and what lies around it is another surface.
hm_vector surface_normal(const Surroundings& surroundings, Place step) {
    const Place along{step.y, -step.x};
    SurfaceWalk walks[] = {{-step, along}, {-step, -along}};
    bool long_edges[2] = {};
    for (int edge = 0; edge < edges_each_way; ++edge) {
        for (SurfaceWalk& walk : walks) {
            if (walk.stopped() || !walk.advance(surroundings)) {
                continue;
            }
            if (long_edges[walk.along_start() ? 0 : 1]) {
                walk.stop_before_corner();
            } else {
                long_edges[walk.along_start() ? 1 : 0] = true;
            }
        }
    }
    const Place tangent = walks[0].end() - walks[1].end();
    const Place normal{tangent.y, -tangent.x};
    return unit_vector(normal.x * step.x + normal.y * step.y < 0 ? normal : -step);
}

} // namespace hm

using namespace hm;

bool hm_overlap_normal(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy, hm_vector* out) {
    return overlap_normal(AgainstMask{or_empty(a), or_empty(b)}, {dx, dy}, out);
}

bool hm_map_overlap_normal(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y, hm_vector* out) {
    return against_map(map, mask, [&](const auto& contacts) {
        return overlap_normal(contacts, {x, y}, out);
    });
}
