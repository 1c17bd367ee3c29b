// Which way a surface faces, by crack following: a walk along the edges between solid and empty pixels.
//
// The edge through which the body entered is edge 0. Two walks leave it, one each way, and the normal is
// square to the chord between the middles of their last edges. Here a body has come down on X, on a slope of
// 1 in 2; the edges of the walk to the right are numbered, and it ends at R.
//
//                                     R
//                                  +--6--+-----
//                                  5  #     #
//                      +--3--+--4--+
//                      2  #     #     #     #
//          +--0--+--1--+
//          |  X     #     #     #     #     #
//    --+---+
//
// R is 4 pixels right of edge 0 and 2 up. The other walk ends 4 left and 2 down. The chord is (8, -4), so
// the normal is (-4, -8) made a unit vector: (-0.447, -0.894).
//
// Edges that run as edge 0 does are treads, and the others risers. A walk stops short of a corner. Were the
// riser at 2 a wall, edge 3 would be a second riser in a row: the walk would end on edge 1, and a floor would
// stay level.
#include "movement/contacts.hpp"

#include <cmath>

namespace hm {
namespace {

/// The edges that count to each side. Twelve hold a whole number of stairs at 1:1, 1:2, 1:3 and 1:5.
constexpr uint32_t edges_each_way = Surroundings::reach - 1;

// Headings are numbered clockwise from 0 for right. The four pixels around a vertex are numbered so that
// pixel h lies ahead and to the left of heading h, and pixel h + 1 ahead and to the right.
// A vertex goes by the pixel above and to the left of it, as y * 32 + x.
constexpr int32_t heading_step[] = {1, 32, -1, -32};
/// Where each of the four is in the code of a vertex: top left in the lowest bit, then in reading order.
constexpr uint32_t pixel_bit[] = {1, 3, 2, 0};

/// The edge that a walk takes from a vertex.
struct Turn {
    int8_t step;
    uint8_t heading; ///< Times 16, which is where that heading's turns start.
};

/// For each heading and then each code, the turn of a walk that keeps the solid pixels to one side.
constexpr std::array<Turn, 64> turns_for(bool solid_on_right) {
    std::array<Turn, 64> turns{};
    const uint32_t inwards = solid_on_right ? 1 : 3;
    for (uint32_t heading = 0; heading < 4; ++heading) {
        for (uint32_t code = 0; code < 16; ++code) {
            const bool left = (code >> pixel_bit[heading] & 1) != 0;
            const bool right = (code >> pixel_bit[(heading + 1) & 3] & 1) != 0;
            const uint32_t turn = (solid_on_right ? left : right) ? 4 - inwards : left || right ? 0 : inwards;
            const uint32_t next = (heading + turn) & 3;
            turns[16 * heading + code] = {static_cast<int8_t>(heading_step[next]),
                                          static_cast<uint8_t>(16 * next)};
        }
    }
    return turns;
}

/// Follows the line between solid and empty pixels away from the edge that was hit, which is edge 0. There is
/// no branch in it, as none could be predicted.
template <bool SolidOnRight>
class SurfaceWalk {
public:
    /// `inwards` is the heading in which the body entered the middle pixel.
    explicit SurfaceWalk(uint32_t inwards) : start_((inwards + (SolidOnRight ? 3 : 1)) & 3) {
        // Edge 0 ends at the middle pixel's corner on the side of `start`, away from `inwards`.
        const int32_t towards_corner = heading_step[start_] - heading_step[inwards];
        vertex_ = 33 * Surroundings::reach + (towards_corner - 33) / 2;
        vertices_[0] = static_cast<int32_t>(vertex_) - heading_step[start_];
    }

    /// The edges are taken in order, from 1.
    HM_INLINE void take(uint32_t edge, const Surroundings& surroundings) {
        static constexpr auto turns = turns_for(SolidOnRight);
        vertices_[edge] = static_cast<int32_t>(vertex_);
        const uint32_t* rows = surroundings.rows + (vertex_ >> 5);
        const size_t code = (rows[0] >> (vertex_ & 31) & 3) + 4 * size_t{rows[1] >> (vertex_ & 31) & 3};
        const Turn* from_here = turns.data() + heading_;
        vertex_ += from_here[code].step;
        heading_ = from_here[code].heading;
        headings_ |= static_cast<uint32_t>(heading_) << 2 * edge;
    }

    /// After the last edge.
    void classify() {
        // With two bits an edge, the low bit of a heading is its axis, and the high bit its sense along that.
        const uint32_t headings = headings_ / 16;
        const uint32_t turned = headings ^ start_ * edge_bits;
        const uint32_t straight = ~(headings ^ headings << 2) & (edge_bits - 1);
        long_treads = straight & ~turned;
        long_risers = straight & turned;
        doubles_back = turned >> 1 & ~turned & edge_bits;
    }

    /// Twice the middle of the last edge that is clear of the corners.
    Place end_before(uint32_t corners) const {
        const int32_t corner = std::countr_zero(corners | 1U << 2 * (edges_each_way + 2)) / 2;
        // A corner shows at its second edge, so the last edge clear of it is two back.
        const int32_t edge = positive_part(corner - 2);
        const int32_t sum = vertices_[edge] + vertices_[edge + 1];
        return {sum & 31, sum >> 5};
    }

    // Bit 2 * edge is set if that edge carries straight on, along edge 0 or across it; or has turned right
    // round.
    uint32_t long_treads = 0;
    uint32_t long_risers = 0;
    uint32_t doubles_back = 0;

private:
    static constexpr uint32_t edge_bits = 0x5555;

    uint32_t start_;
    int64_t vertex_;
    size_t heading_ = 16 * size_t{start_};
    uint32_t headings_ = 16 * start_;
    int32_t vertices_[edges_each_way + 2];
};

/// The gradient of the shared area, by central differences.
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

// A straight slope has long treads or long risers, never both. Whichever kind comes nearest the contact is
// the surface; the other kind, or an edge that doubles back, lies around a corner, and the walk ends before
// it.
hm_vector surface_normal(const Surroundings& surroundings, Place step) {
    assert(std::abs(step.x) + std::abs(step.y) == 1);
    assert((surroundings.rows[Surroundings::reach] >> Surroundings::reach & 1) != 0);
    // The step as a heading: (1, 0), (0, 1), (-1, 0) and (0, -1) give 0, 1, 2 and 3.
    const auto inwards = static_cast<uint32_t>((step.y & 3) | (step.x & 2));
    SurfaceWalk<true> one_way(inwards);
    SurfaceWalk<false> other_way(inwards);
    // Each edge has to wait for the one before, so the walks take turns. One edge more shows whether the last
    // one belongs to a corner.
    for (uint32_t edge = 1; edge <= edges_each_way + 1; ++edge) {
        one_way.take(edge, surroundings);
        other_way.take(edge, surroundings);
    }
    one_way.classify();
    other_way.classify();
    const auto lowest = [](uint32_t bits) { return std::countr_zero(bits | 1U << 31); };
    // All bits if a long tread comes no later than a long riser, and otherwise none.
    const auto on_treads = static_cast<uint32_t>((lowest(one_way.long_treads | other_way.long_treads) -
                                                  lowest(one_way.long_risers | other_way.long_risers) - 1) >>
                                                 31);
    const auto end_of = [&](const auto& walk) {
        return walk.end_before(walk.doubles_back | (walk.long_risers & on_treads) |
                               (walk.long_treads & ~on_treads));
    };
    const Place tangent = end_of(one_way) - end_of(other_way);
    const Place normal{tangent.y, -tangent.x};
    // Around a speck the walks can cross, and the chord then says nothing: the normal opposes the step.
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
