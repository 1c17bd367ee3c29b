#include "map/clearance.hpp"

#include "map/dilation.hpp"

namespace hm {

bool Clearance::is_free(Place at) const {
    return !map_overlap(map_, mask_, at) &&
           (margin_ == 0 || !touches(map_, reach() + at) ||
            all_runs(mask_, [&](const Box& run) { return !touches(map_, run.grown(margin_) + at); }));
}

bool Clearance::surely_blocked(const Box& positions) const {
    const Box probe = positions + mask_.first_pixel();
    const Box near_all{probe.right - 1 - margin_, probe.bottom - 1 - margin_, probe.left + 1 + margin_,
                       probe.top + 1 + margin_};
    return touches(map_, near_all) || covers(map_, probe);
}

Patch Clearance::free_in(const Box& positions) const {
    if (is_compact(reach())) {
        return free_for_compact(map_, mask_, margin_, positions);
    }
    Patch free = every_position(positions);
    const auto leaves_some = [&](const Box& box) {
        const Box placed = map_.without_repeats(box.grown(margin_) + positions.corner(), 64);
        return rule_out(map_, placed - positions.corner(), positions, free);
    };
    if (all_inner_boxes(mask_, leaves_some)) {
        all_runs(mask_, leaves_some);
    }
    return free;
}

} // namespace hm
