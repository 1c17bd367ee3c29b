// Move-and-slide. A walker follows the path as if nothing were in the way, and the body takes each of its
// steps that is free. Steps that are known to be blocked are skipped all at once, so time follows the
// distance really moved.
#include "movement/contacts.hpp"

namespace hm {
namespace {

constexpr Place one_down{0, 1};

template <class Contacts>
class Slider {
public:
    Slider(const Contacts& contacts, const Path& path, const hm_slide_options& options)
        : contacts_(contacts), path_(path), at_(path.from()), walker_(path.walker(0)),
          step_height_(std::min(options.step_height, HM_MAX_SIDE)),
          snap_distance_(path.travel().y < 0 ? 0 : std::min(options.snap_distance, HM_MAX_SIDE)) {}

    hm_slide run() {
        hm_slide result{};
        result.stuck = contacts_.hits(at_);
        // What is known to be blocked at the present position.
        bool wall = result.stuck;
        bool floor = result.stuck;
        const Place end = path_.from() + path_.travel();
        while (!((wall || walker_.at.x == end.x) && (floor || walker_.at.y == end.y))) {
            if (wall || floor) {
                skip_blocked(wall, result);
            }
            const bool snaps = snap_distance_ > 0 && standing();
            if (free_steps_ >= steps_before_sweeping && !snaps && sweep_ahead()) {
                continue;
            }
            const bool sideways = walker_.along_x();
            const Place step = walker_.next_step();
            walker_.advance();
            ++steps_;
            if (sideways ? move_sideways(step, snaps) : move_to(at_ + step)) {
                wall = floor = false;
                ++free_steps_;
            } else {
                (sideways ? wall : floor) = true;
                (sideways ? result.blocked_x : result.blocked_y) = true;
                free_steps_ = 0;
            }
        }
        result.blocked_x = result.blocked_x || walker_.at.x != end.x;
        result.blocked_y = result.blocked_y || walker_.at.y != end.y;
        result.position = at_.point();
        result.on_ground = standing();
        return result;
    }

private:
    /// In the open one sweep beats many steps; along a surface it would stop at once, every time.
    static constexpr int64_t steps_before_sweeping = 8;

    bool standing() const { return contacts_.hits(at_ + one_down); }

    bool move_to(Place place) {
        const bool free = !contacts_.hits(place);
        at_ = free ? place : at_;
        return free;
    }

    /// Leaves out the steps along the blocked axis, up to the next along the other. There is such a step.
    void skip_blocked(bool sideways, hm_slide& result) {
        if (walker_.along_x() == sideways) {
            steps_ += walker_.advance_to_turn();
            (sideways ? result.blocked_x : result.blocked_y) = true;
        }
    }

    /// Goes as far as nothing is in the way, and says whether that was any distance.
    bool sweep_ahead() {
        const Place lag = at_ - walker_.at;
        const Steps rest{steps_ + 1, path_.length()};
        int64_t reached = contacts_.first_hit(path_ + lag, rest).value_or(rest.last + 1) - 1;
        if (snap_distance_ > 0 && reached > steps_) {
            // From where it lands, the body has to follow the ground.
            reached = contacts_.first_hit(path_ + (lag + one_down), {rest.first, reached}).value_or(reached);
        }
        free_steps_ = 0;
        walker_ = path_.walker(reached);
        at_ = walker_.at + lag;
        return std::exchange(steps_, reached) != reached;
    }

    bool move_sideways(Place step, bool snaps) {
        if (move_to(at_ + step)) {
            for (int64_t drop = 0; snaps && drop <= snap_distance_; ++drop) {
                if (contacts_.hits(at_ + Place{0, drop + 1})) {
                    at_.y += drop;
                    break;
                }
            }
            return true;
        }
        for (int64_t rise = 1; rise <= step_height_ && !contacts_.hits(at_ - Place{0, rise}); ++rise) {
            if (move_to(at_ + step - Place{0, rise})) {
                return true;
            }
        }
        return false;
    }

    const Contacts& contacts_;
    Path path_;
    Place at_;
    Walker walker_; ///< Where the body would be had nothing been in its way.
    int64_t steps_ = 0;
    int64_t free_steps_ = steps_before_sweeping;
    int64_t step_height_;
    int64_t snap_distance_;
};

template <class Contacts>
bool move_and_slide(const Contacts& contacts, hm_point from, hm_point to, const hm_slide_options* options,
                    hm_slide* out) {
    const Path path(Place::of(from), Place::of(to));
    const hm_slide result = Slider(contacts, path, options ? *options : hm_slide_options{}).run();
    store(out, result);
    return result.blocked_x || result.blocked_y;
}

} // namespace
} // namespace hm

using namespace hm;

bool hm_move_and_slide(const hm_mask* a, const hm_mask* b, hm_point from, hm_point to,
                       const hm_slide_options* options, hm_slide* out) {
    return move_and_slide(AgainstMask{or_empty(a), or_empty(b)}, from, to, options, out);
}

bool hm_map_move_and_slide(const hm_map* map, const hm_mask* mask, hm_point from, hm_point to,
                           const hm_slide_options* options, hm_slide* out) {
    return against_map(
        map, mask, [&](const auto& contacts) { return move_and_slide(contacts, from, to, options, out); });
}
