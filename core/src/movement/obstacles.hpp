// A caller's list of obstacles, each a map or a mask that lies somewhere in the world.
#pragma once

#include "movement/contacts.hpp"
#include "sized.hpp"

#include <hitmask/move.h>

namespace hm {

using Obstacles = SizedArray<hm_obstacle>;

/// Calls query(the map or the mask).
template <class Query>
auto with_shape(const hm_obstacle& obstacle, Query query) {
    return obstacle.map ? query(*obstacle.map) : query(or_empty(obstacle.mask));
}

inline AgainstMask against(const hm_mask& obstacle, const hm_mask& body) {
    return {obstacle, body};
}
inline AgainstMap against(const hm_map& obstacle, const hm_mask& body) {
    return {obstacle, body};
}

/// The solid obstacles as one shape, which answers what a mask or a map does.
struct Solids {
    Obstacles all;

    /// Whether test(map or mask, its corner) holds for any of them.
    template <class Test>
    bool any(Test test) const {
        for (size_t index = 0; index < all.size(); ++index) {
            const hm_obstacle obstacle = all[index];
            if (obstacle.role == HM_ROLE_SOLID && with_shape(obstacle, [&](const auto& shape) {
                    return test(shape, Place::of(obstacle.at));
                })) {
                return true;
            }
        }
        return false;
    }
};

inline bool touches(const Solids& solids, const Box& box) {
    return solids.any([&](const auto& shape, Place corner) { return touches(shape, box - corner); });
}

/// False for a box that they cover only together, which costs a search time and nothing else.
inline bool covers(const Solids& solids, const Box& box) {
    return solids.any([&](const auto& shape, Place corner) { return covers(shape, box - corner); });
}

inline void add_patch(const Solids& solids, const Box& area, Place origin, Word* out) {
    solids.any([&](const auto& shape, Place corner) {
        add_patch(shape, area - corner, origin - corner, out);
        return false;
    });
}

struct AgainstSolids {
    Solids obstacle;
    const hm_mask& body;

    bool hits(Place at) const {
        return obstacle.any(
            [&](const auto& shape, Place corner) { return against(shape, body).hits(at - corner); });
    }
};

} // namespace hm
