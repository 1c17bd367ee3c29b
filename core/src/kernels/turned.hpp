// What the octagons and the inner boxes of two turned masks say, by the separating axis theorem: two convex
// shapes meet unless a side of one has the whole of the other beyond it. Each mask's sides are tried in its
// own coordinates, where they are upright, so the other's shapes are carried there.
//
// The pixels that count are those of the image. A shared one has its centre in a solid pixel of each mask, so
// octagons that are apart rule a hit out. And any place is within half a pixel of some centre, so boxes that
// still meet when they are shrunk by that much rule one in.
//
// Every loop is over four axes or eight boxes, with no branch, for the compiler to vectorise.
#pragma once

#include "kernels/kernels.hpp"

#include <cmath>

namespace hm {

/// Not 0 if all of the moved mask's octagon lies beyond a side of the fixed one's.
///
/// A side's normal is a sum of multiples of the two nearest among the moved octagon's own four, and along
/// that normal the octagon's range is the same sum of its ranges along those.
HM_INLINE int32_t beyond_a_side(const Stance& fixed, const Stance& moved) {
    static constexpr float axis_x[] = {1, 0, 1, 1};
    static constexpr float axis_y[] = {0, 1, 1, -1};
    static constexpr float axis_length[] = {1, 1, 2, 2};
    const Octagon& octagon = moved.mask->octagon;
    float middles[4];
    float halves[4];
    HM_KEEP_LOOP
    for (size_t axis = 0; axis < 4; ++axis) {
        middles[axis] = 0.5F * static_cast<float>(octagon.high[axis] + octagon.low[axis]);
        halves[axis] = 0.5F * static_cast<float>(octagon.high[axis] - octagon.low[axis]) +
                       axis_length[axis] * moved.radius;
    }
    int32_t beyond = 0;
    HM_KEEP_LOOP
    for (size_t axis = 0; axis < 4; ++axis) {
        const auto along = [&](const Stance::Pair& pair) {
            return pair[0] * axis_x[axis] + pair[1] * axis_y[axis];
        };
        const float x = along(moved.across);
        const float y = along(moved.down);
        const float diagonal = smaller(std::abs(x), std::abs(y));
        const float diagonal_x = std::copysign(diagonal, x);
        const float diagonal_y = std::copysign(diagonal, y);
        const float weights[] = {x - diagonal_x, y - diagonal_y, 0.5F * (diagonal_x + diagonal_y),
                                 0.5F * (diagonal_x - diagonal_y)};
        float middle = along(moved.origin);
        float half = axis_length[axis] * fixed.radius;
        for (size_t own = 0; own < 4; ++own) {
            middle += weights[own] * middles[own];
            half += std::abs(weights[own]) * halves[own];
        }
        beyond |= -int{middle + half < static_cast<float>(fixed.mask->octagon.low[axis])} |
                  -int{middle - half > static_cast<float>(fixed.mask->octagon.high[axis])};
    }
    return beyond;
}

/// A corner's x or y, read from a whole word, which takes one load where pairs of halves would take shuffles.
HM_INLINE int32_t coordinate(const InnerBoxes::Corner& corner, size_t axis) {
    int32_t word = 0;
    std::memcpy(&word, &corner, sizeof word);
    return word >> ((axis == 0) == (std::endian::native == std::endian::little) ? 0 : 16) & 0xFFFF;
}

/// Whether a has a solid pixel in a disc about the pivot that is solid in b, which holds at every angle.
HM_INLINE bool touches_hub(const hm_mask& a, const hm_mask& b, const Hub& hub) {
    // Further than any radius, and near enough that two squares fit in 32 bits.
    constexpr int32_t far = INT16_MAX;
    int32_t radius = 0;
    int32_t nearest = INT32_MAX;
    HM_KEEP_LOOP
    for (size_t box = 0; box < InnerBoxes::count; ++box) {
        const auto outside = [&](const InnerBoxes& boxes, size_t axis, int32_t place) {
            return std::max(coordinate(boxes.low[box], axis) - place,
                            place - coordinate(boxes.high[box], axis));
        };
        radius = std::max(
            radius, -std::max(outside(b.inner_boxes, 0, hub.in_b.x), outside(b.inner_boxes, 1, hub.in_b.y)));
        const int32_t dx = std::min(std::max(outside(a.inner_boxes, 0, hub.in_a.x), 0), int32_t{far});
        const int32_t dy = std::min(std::max(outside(a.inner_boxes, 1, hub.in_a.y), 0), int32_t{far});
        nearest = std::min(nearest, dx * dx + dy * dy);
    }
    // The pivot lies within 0.71 of its pixel's centre.
    const float reach = static_cast<float>(radius) * hub.scale - 0.75F;
    return static_cast<float>(nearest) < reach * std::abs(reach);
}

/// A mask's shrunken inner boxes, as their ranges along its own x and y and along the other mask's.
struct BoxRanges {
    static constexpr size_t count = InnerBoxes::count;
    struct Ranges {
        float low[2][count];
        float high[2][count];
    };
    Ranges own;
    Ranges carried;

    HM_INLINE explicit BoxRanges(const Stance& stance) {
        const InnerBoxes& boxes = stance.mask->inner_boxes;
        const auto part = [](const InnerBoxes::Corner& corner, size_t axis) {
            return static_cast<float>(coordinate(corner, axis));
        };
        HM_KEEP_LOOP
        for (size_t box = 0; box < count; ++box) {
            const float low[] = {part(boxes.low[box], 0) + stance.shrink[0],
                                 part(boxes.low[box], 1) + stance.shrink[1]};
            const float high[] = {part(boxes.high[box], 0) - stance.shrink[0],
                                  part(boxes.high[box], 1) - stance.shrink[1]};
            // A box that has shrunk to nothing gets a range that meets no other.
            const float thinnest = smaller(high[0] - low[0], high[1] - low[1]);
            const float vanished = (thinnest - std::abs(thinnest)) * 1e30F;
            for (size_t axis = 0; axis < 2; ++axis) {
                own.low[axis][box] = low[axis];
                own.high[axis][box] = high[axis] + vanished;
                const float left = low[0] * stance.across[axis];
                const float right = high[0] * stance.across[axis];
                const float top = low[1] * stance.down[axis] + stance.origin[axis];
                const float bottom = high[1] * stance.down[axis] + stance.origin[axis];
                carried.low[axis][box] = smaller(left, right) + smaller(top, bottom);
                carried.high[axis][box] = larger(left, right) + larger(top, bottom);
            }
        }
    }
};

HM_INLINE bool turned_apart(const Stance& a, const Stance& b) {
    return (beyond_a_side(a, b) | beyond_a_side(b, a)) != 0;
}

HM_INLINE bool turned_touching(const Stance& a, const Stance& b) {
    const BoxRanges first(a);
    const BoxRanges second(b);
    // A difference has its sign bit set where there is a gap.
    const auto gap = [](float low, float high) { return std::bit_cast<int32_t>(high - low); };
    int32_t apart = -1;
    HM_KEEP_LOOP
    for (size_t box = 0; box < BoxRanges::count; ++box) {
        for (size_t other = 0; other < BoxRanges::count; ++other) {
            int32_t gaps = 0;
            for (size_t axis = 0; axis < 2; ++axis) {
                gaps |= gap(first.own.low[axis][other], second.carried.high[axis][box]) |
                        gap(second.carried.low[axis][box], first.own.high[axis][other]) |
                        gap(first.carried.low[axis][other], second.own.high[axis][box]) |
                        gap(second.own.low[axis][box], first.carried.high[axis][other]);
            }
            apart &= gaps;
        }
    }
    return apart >= 0;
}

} // namespace hm
