// A body against an obstacle, which is a mask or a map. Movement is written once, in terms of these two.
#pragma once

#include "kernels/kernels.hpp"
#include "map/map.hpp"
#include "movement/approach.hpp"
#include "movement/path.hpp"

#include <optional>

namespace hm {

struct AgainstMask {
    const hm_mask& obstacle;
    const hm_mask& body;

    bool hits(Place at) const { return kernels().overlap(obstacle, body, saturate(at.x), saturate(at.y)); }
    int64_t area(Place at) const {
        return kernels().overlap_area(obstacle, body, saturate(at.x), saturate(at.y));
    }
    /// The first shared pixel, where the body hits.
    Place pixel(Place at) const {
        hm_point point{};
        kernels().overlap_point(obstacle, body, saturate(at.x), saturate(at.y), &point);
        return Place::of(point);
    }
    /// The first of the steps, of which there is at least one, at which the body hits. It is inline, as
    /// handing a path over through memory is a tenth of a small sweep's time.
    HM_INLINE std::optional<int64_t> first_hit(const Path& path, Steps steps) const {
        if (obstacle.count == 0 || body.count == 0) {
            return std::nullopt;
        }
        const Steps near = steps_near(obstacle.octagon, body.octagon, path, steps);
        return near.count() > 0 ? first_hit_nearby(path, near) : std::nullopt;
    }
    /// The same, for steps at which the octagons can meet.
    HM_INLINE std::optional<int64_t> first_hit_nearby(const Path& path, Steps steps) const {
        // A box is worth testing only where it is much smaller than the obstacle.
        if (steps.count() > 2 * int64_t{std::max<int32_t>({body.width, body.height, 16})} + 32) {
            return first_hit_in_halves(path, steps);
        }
        return steps.after(kernels().free_steps(obstacle, body, path.walker(steps.first), steps.count()));
    }
    std::optional<int64_t> first_hit_in_halves(const Path& path, Steps steps) const;
    /// The normal at a pixel of the obstacle that was entered from above.
    hm_vector ground_normal(Place ground) const;
};

struct AgainstMap {
    const hm_map& obstacle;
    const hm_mask& body;

    bool hits(Place at) const { return map_overlap(obstacle, body, at); }
    int64_t area(Place at) const { return map_overlap_area(obstacle, body, at); }
    Place pixel(Place at) const { return map_overlap_pixel(obstacle, body, at); }
    std::optional<int64_t> first_hit(const Path& path, Steps steps) const;
    hm_vector ground_normal(Place ground) const;
};

/// Calls query(contacts) with a map, or with an empty mask in place of no map.
template <class Query>
bool against_map(const hm_map* map, const hm_mask* body, Query query) {
    return map ? query(AgainstMap{*map, or_empty(body)})
               : query(AgainstMask{empty_mask.header, or_empty(body)});
}

/// The pixels around a point of contact, which is at (reach, reach). Bits past the side do not matter.
struct Surroundings {
    static constexpr int32_t reach = 7;
    static constexpr int32_t side = 2 * reach + 1;
    uint32_t rows[reach + block_rows]; ///< Those past the side let a whole block be copied in.
};

/// The normal of the surface at the middle pixel, which is solid and was entered from an empty one by `step`.
hm_vector surface_normal(const Surroundings& surroundings, Place step);
/// (0, 0) stays as it is.
hm_vector unit_vector(Place direction);

} // namespace hm
