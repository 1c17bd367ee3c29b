// When a moving octagon can meet one that stands, by the slab method: along each of the four axes their
// ranges meet for one interval of time, and the octagons can meet only in what those intervals share.
#pragma once

#include "compiler.hpp"
#include "mask/mask.hpp"
#include "movement/path.hpp"

namespace hm {

/// Up to here floats are exact enough, and quicker. A double does for any path and any corner.
inline constexpr int64_t most_steps_for_floats = 4096;
inline constexpr int64_t furthest_corner_for_floats = 1 << 17;

template <class Real>
class Approach {
public:
    /// The body is where the walker is, and has so many positions to take, that one included.
    HM_INLINE Approach(const Octagon& body, const Walker& start, int64_t count)
        : count_(static_cast<Real>(count)) {
        const auto length = static_cast<Real>(std::max<int64_t>(start.size.x + start.size.y, 1));
        // How far the straight line is ahead of the walker along x, and so behind it along y.
        const Real lead = static_cast<Real>(start.size.y - start.size.x - start.error) / (2 * length);
        const Axes line =
            on_axes(lead * static_cast<Real>(start.sign.x), -lead * static_cast<Real>(start.sign.y));
        const Place travel{start.sign.x * start.size.x, start.sign.y * start.size.y};
        const Real travels[] = {Real(travel.x), Real(travel.y), Real(travel.x + travel.y),
                                Real(travel.x - travel.y)};
        // The staircase strays from the line by half a pixel along x and along y; the rest is for rounding.
        static constexpr Real slack[] = {0.53F, 0.53F, 1.03F, 1.03F};
        HM_KEEP_LOOP
        for (size_t axis = 0; axis < 4; ++axis) {
            // With no travel along an axis the pace is vast, so its interval is all time or none.
            pace_[axis] = length / (travels[axis] + Real(1e-12F));
            low_[axis] = -static_cast<Real>(body.high[axis]) - line[axis] - slack[axis];
            high_[axis] = -static_cast<Real>(body.low[axis]) - line[axis] + slack[axis];
        }
    }

    /// Holds every step at which the body meets an obstacle whose corner lies so far from its start. With
    /// none, the first comes after the last.
    HM_INLINE Steps clip(const Octagon& obstacle, Place at) const {
        const Axes corner = on_axes(static_cast<Real>(at.x), static_cast<Real>(at.y));
        Axes enters;
        Axes leaves;
        HM_KEEP_LOOP
        for (size_t axis = 0; axis < 4; ++axis) {
            const Real low =
                (static_cast<Real>(obstacle.low[axis]) + corner[axis] + low_[axis]) * pace_[axis];
            const Real high =
                (static_cast<Real>(obstacle.high[axis]) + corner[axis] + high_[axis]) * pace_[axis];
            enters[axis] = smaller(larger(smaller(low, high) + 1, Real{0}), count_);
            leaves[axis] = smaller(larger(larger(low, high) + 1, Real{0}), count_);
        }
        const Real first = larger(larger(enters[0], enters[1]), larger(enters[2], enters[3]));
        const Real end = smaller(smaller(leaves[0], leaves[1]), smaller(leaves[2], leaves[3]));
        return {static_cast<int64_t>(first), static_cast<int64_t>(end) - 1};
    }

private:
    using Axes = std::array<Real, 4>;

    static Axes on_axes(Real x, Real y) { return {x, y, x + y, x - y}; }

    Real count_;
    Axes pace_; ///< Steps for each pixel.
    Axes low_;
    Axes high_;
};

/// Those of the steps, of which there is at least one, at which the body can meet the obstacle.
HM_INLINE Steps steps_near(const Octagon& obstacle, const Octagon& body, const Path& path, Steps steps) {
    const Walker start = path.walker(steps.first);
    const bool floats_do = steps.count() <= most_steps_for_floats &&
                           Box{}.grown(furthest_corner_for_floats).contains(Box::at(start.at, 1, 1));
    const Steps near = floats_do ? Approach<float>(body, start, steps.count()).clip(obstacle, -start.at)
                                 : Approach<double>(body, start, steps.count()).clip(obstacle, -start.at);
    return {steps.first + near.first, steps.first + near.last};
}

} // namespace hm
