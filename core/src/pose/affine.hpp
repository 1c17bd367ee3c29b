// A transform as a matrix each way, in quick arithmetic. It is close to Mapping's, but not the same.
#pragma once

#include "compiler.hpp"
#include "failure.hpp"
#include "pose/flipping.hpp"
#include "pose/mapping.hpp"

#include <cmath>
#include <numbers>

namespace hm {

/// An affine map of the plane, in which a pixel's centre has whole coordinates.
struct Affine {
    Real2 across{1, 0}; ///< What a step along x becomes.
    Real2 down{0, 1};
    Real2 origin{0, 0};

    Real2 step(Real2 by) const { return {by.x * across.x + by.y * down.x, by.x * across.y + by.y * down.y}; }
    Real2 operator()(Real2 place) const {
        const Real2 by = step(place);
        return {origin.x + by.x, origin.y + by.y};
    }
    /// This one, applied to what the other gives.
    Affine after(const Affine& other) const {
        return {step(other.across), step(other.down), (*this)(other.origin)};
    }
    Affine moved(Real2 by) const { return {across, down, {origin.x + by.x, origin.y + by.y}}; }
    /// Half the width and the height of the box around what becomes of a box.
    Real2 reach(Real2 half) const {
        return {half.x * std::abs(across.x) + half.y * std::abs(down.x),
                half.x * std::abs(across.y) + half.y * std::abs(down.y)};
    }
};

inline Real2 to_real(Place place) {
    return {static_cast<double>(place.x), static_cast<double>(place.y)};
}

/// Within these limits the image is sure to fit a bitmap, and the bounds on errors in pose.cpp and
/// overlaps.cpp hold.
inline bool is_moderate(const hm_transform& transform, int32_t width, int32_t height) {
    const auto in_range = [](float scale) { return scale >= 1.0F / 64 && scale <= 64; };
    const double scale = std::max(transform.scale_x, transform.scale_y);
    const double diagonal_squared = width * width + height * height;
    return unchecked(transform.flip) <= HM_FLIP_ANTIDIAGONAL && in_range(transform.scale_x) &&
           in_range(transform.scale_y) && has_near_pivot(transform) && std::abs(transform.degrees) <= 1e9F &&
           diagonal_squared * std::max(scale * scale, 1.0) <= 32000.0 * 32000.0;
}

/// The nearest whole number, modulo 2^32: the sum has no room for a fraction, and ends in just those bits.
inline uint32_t rounded(double value) {
    return static_cast<uint32_t>(std::bit_cast<uint64_t>(value + 0x1.8p52));
}

/// Cosine and sine by their Taylor series, of which `Terms` count.
template <int Terms>
HM_INLINE constexpr Real2 series_direction(double degrees) {
    const double angle = degrees * (std::numbers::pi / 180);
    Real2 sum{1, 1};
    for (int term = 2 * (Terms - 1); term > 0; term -= 2) {
        sum = {1 - sum.x * (angle * angle * (1.0 / (term * (term - 1)))),
               1 - sum.y * (angle * angle * (1.0 / (term * (term + 1))))};
    }
    return {sum.x, sum.y * angle};
}

/// An angle is one from a table plus a rest of up to half a notch, for which four terms are good to 1e-15.
inline constexpr uint32_t notch_count = 64;
inline constexpr double notch_degrees = 360.0 / notch_count;
inline constexpr auto notch_directions = [] {
    std::array<Real2, notch_count> directions{};
    for (uint32_t notch = 0; notch < notch_count; ++notch) {
        directions[notch] = quarter_turned(series_direction<14>(notch % (notch_count / 4) * notch_degrees),
                                           notch / (notch_count / 4));
    }
    return directions;
}();

/// Of a moderate transform, good to a millionth of a pixel.
struct Approximation {
    HM_INLINE explicit Approximation(const hm_transform& transform) {
        const auto notches = static_cast<int32_t>(rounded(transform.degrees * (1 / notch_degrees)));
        const uint32_t notch = static_cast<uint32_t>(notches) % notch_count;
        const double rest = transform.degrees - notch_degrees * notches;
        const Real2 coarse = notch_directions[notch];
        const Real2 fine = series_direction<4>(rest);
        const Real2 turn{coarse.x * fine.x - coarse.y * fine.y, coarse.y * fine.x + coarse.x * fine.y};
        square_on = rest == 0 && notch % (notch_count / 4) == 0;

        const Flipped flips(transform.flip & HM_TURN_180);
        const Real2 scale{transform.scale_x * double(flips.x | 1), transform.scale_y * double(flips.y | 1)};
        const Real2 inverse{1 / scale.x, 1 / scale.y};
        to_image = {{turn.x * scale.x, turn.y * scale.x}, {-turn.y * scale.y, turn.x * scale.y}};
        to_shape = {{turn.x * inverse.x, -turn.y * inverse.y}, {turn.y * inverse.x, turn.x * inverse.y}};
        if (transform.flip & HM_FLIP_DIAGONAL) {
            std::swap(to_image.across, to_image.down);
            std::swap(to_shape.across.x, to_shape.across.y);
            std::swap(to_shape.down.x, to_shape.down.y);
        }
        const Real2 pivot{transform.pivot.x - 0.5, transform.pivot.y - 0.5};
        for (Affine* affine : {&to_image, &to_shape}) {
            const Real2 moved = affine->step(pivot);
            affine->origin = {pivot.x - moved.x, pivot.y - moved.y};
        }
    }

    Affine to_image;
    Affine to_shape;
    bool square_on; ///< Turned by right angles, if at all.
};

} // namespace hm
