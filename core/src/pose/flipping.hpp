// Transforms that only flip along x or y. They move whole pixels, so they need no sampling.
#pragma once

#include "mask/mask.hpp"

#include <cmath>

namespace hm {

/// Up to here the sums below are exact.
inline constexpr float furthest_pivot = 1 << 16;

inline bool has_near_pivot(const hm_transform& transform) {
    return std::abs(transform.pivot.x) <= furthest_pivot && std::abs(transform.pivot.y) <= furthest_pivot;
}

inline bool only_flips(const hm_transform& transform) {
    // As bits, since a comparison of floats costs two branches. The shift drops the sign of a zero.
    const auto bits = [](float value) { return std::bit_cast<uint32_t>(value); };
    const uint32_t more = (bits(transform.scale_x) ^ bits(1)) | (bits(transform.scale_y) ^ bits(1)) |
                          bits(transform.degrees) << 1 | (unchecked(transform.flip) & ~unsigned{HM_TURN_180});
    return more == 0 && has_near_pivot(transform);
}

/// Where a frame lies once it is flipped about the pivot. The transform only flips.
inline Place flipped_corner(const hm_transform& transform, int64_t width, int64_t height) {
    // The centre of pixel 0 lands on 2 * pivot - 0.5, in the flipped frame's last pixel. The bias makes the
    // cast round down, and the mask spares a branch on which way a sprite faces.
    const auto corner = [](double pivot, int64_t side, int64_t flipped) {
        constexpr int64_t bias = 1 << 18;
        return (static_cast<int64_t>(2 * pivot + (bias - 0.5)) - bias + 1 - side) & -flipped;
    };
    return {corner(transform.pivot.x, width, transform.flip & HM_FLIP_X),
            corner(transform.pivot.y, height, transform.flip / HM_FLIP_Y)};
}

} // namespace hm
