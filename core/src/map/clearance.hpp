// Where a mask keeps its distance from everything solid in a map.
#pragma once

#include "map/map.hpp"

namespace hm {

class Clearance {
public:
    /// The mask has solid pixels.
    Clearance(const hm_map& map, const hm_mask& mask, int64_t margin)
        : map_(map), mask_(mask), margin_(margin) {}

    /// All that matters to the mask at position (0, 0).
    Box reach() const { return mask_.bounds().grown(margin_); }
    bool is_free(Place at) const;

    /// Calls visit(box, free) for boxes that between them hold each free position once. `free` has a bit for
    /// each position in the box, or is null if they are all free.
    template <class Visit>
    void for_each_free(const Box& positions, Visit visit) const {
        if (positions.empty() || surely_blocked(positions)) {
            return;
        }
        if (!touches(map_, reach().swept(positions))) {
            visit(positions, nullptr);
        } else if (std::max(positions.width(), positions.height()) <= 64) {
            const Patch free = free_in(positions);
            visit(positions, &free);
        } else {
            const auto [first, second] = positions.halves(64);
            for_each_free(first, visit);
            for_each_free(second, visit);
        }
    }

private:
    bool surely_blocked(const Box& positions) const;
    Patch free_in(const Box& positions) const;

    const hm_map& map_;
    const hm_mask& mask_;
    int64_t margin_;
};

} // namespace hm
