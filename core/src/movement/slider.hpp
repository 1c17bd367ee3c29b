// Move-and-slide. A walker follows the path as if nothing were in the way, and the body takes each of its
// steps that is free. Steps that are known to be blocked are skipped all at once, so time follows the
// distance really moved. Whether a step is blocked depends on the position alone, which makes that sound.
#pragma once

#include "movement/contacts.hpp"

namespace hm {

inline constexpr Place one_down{0, 1};

/// The simplest world to slide in, and the list of what a world answers.
template <class Contacts>
struct OneSolid {
    const Contacts& contacts;

    /// Whether the body is in something solid.
    bool hits(Place at) const { return contacts.hits(at); }
    /// Whether a step down is blocked.
    bool holds(Place at) const { return contacts.hits(at + one_down); }
    /// Whether going from one place to the other puts the feet into a one-way obstacle.
    static bool sinks(Place /*from*/, Place /*to*/) { return false; }
    /// No step before this one can be blocked, or sink.
    std::optional<int64_t> first_hit(const Path& path, Steps steps) const {
        return contacts.first_hit(path, steps);
    }
    /// Told of every position that the body takes after its first.
    static void visit(Place /*at*/) {}
    static void visit(const Path& /*path*/, Steps /*steps*/) {}
};

struct SlideLimits {
    int32_t step_height = 0;
    int32_t snap_distance = 0;
    int32_t corner_nudge = 0;
};

struct SlideEnd {
    Place at;
    bool stuck = false;
    bool blocked_x = false;
    bool blocked_y = false;
    // Where the body was when a step along each axis was last blocked.
    Place before_wall;
    Place before_floor;
};

template <class World>
class Slider {
public:
    Slider(World& world, const Path& path, const SlideLimits& limits)
        : world_(world), path_(path), at_(path.from()), walker_(path.walker(0)),
          step_height_(std::min(limits.step_height, HM_MAX_SIDE)),
          snap_distance_(path.travel().y < 0 ? 0 : std::min(limits.snap_distance, HM_MAX_SIDE)),
          corner_nudge_(std::min(limits.corner_nudge, HM_MAX_SIDE)) {}

    SlideEnd run() {
        SlideEnd result;
        result.stuck = world_.hits(at_);
        // What is known to be blocked at the present position.
        bool wall = result.stuck;
        bool floor = result.stuck;
        const Place end = path_.from() + path_.travel();
        while (!((wall || walker_.at.x == end.x) && (floor || walker_.at.y == end.y))) {
            if (wall || floor) {
                skip_blocked(wall, result);
            }
            const bool snaps = snap_distance_ > 0 && world_.holds(at_);
            if (free_steps_ >= steps_before_sweeping && !snaps && sweep_ahead()) {
                continue;
            }
            const bool sideways = walker_.along_x();
            const Place step = walker_.next_step();
            walker_.advance();
            ++steps_;
            if ((sideways ? move_sideways(step, snaps) : move_by(step)) ||
                (corner_nudge_ > 0 && nudge(step))) {
                wall = floor = false;
                ++free_steps_;
            } else {
                (sideways ? wall : floor) = true;
                (sideways ? result.blocked_x : result.blocked_y) = true;
                (sideways ? result.before_wall : result.before_floor) = at_;
                free_steps_ = 0;
            }
        }
        result.blocked_x = result.blocked_x || walker_.at.x != end.x;
        result.blocked_y = result.blocked_y || walker_.at.y != end.y;
        result.at = at_;
        return result;
    }

private:
    /// In the open one sweep beats many steps; along a surface it would stop at once, every time.
    static constexpr int64_t steps_before_sweeping = 8;
    /// In place of an optional, which GCC passes through memory, at a tenth of the time of a short slide.
    static constexpr int64_t no_rise = INT64_MAX;

    bool blocks(Place at, Place step) const { return step.y > 0 ? world_.holds(at) : world_.hits(at + step); }

    void walk(Place step, int64_t count = 1) {
        for (; count > 0; --count) {
            at_ = at_ + step;
            world_.visit(at_);
        }
    }

    bool move_by(Place step) {
        const bool free = !blocks(at_, step);
        walk(step, free ? 1 : 0);
        return free;
    }

    /// Leaves out the steps along the blocked axis, up to the next along the other. There is such a step.
    void skip_blocked(bool sideways, SlideEnd& result) {
        if (walker_.along_x() == sideways) {
            steps_ += walker_.advance_to_turn();
            (sideways ? result.blocked_x : result.blocked_y) = true;
        }
    }

    /// Goes as far as nothing is in the way, and says whether that was any distance.
    bool sweep_ahead() {
        const Place lag = at_ - walker_.at;
        const Steps rest{steps_ + 1, path_.length()};
        int64_t reached = world_.first_hit(path_ + lag, rest).value_or(rest.last + 1) - 1;
        if (snap_distance_ > 0 && reached > steps_) {
            // From where it lands, the body has to follow the ground.
            reached = world_.first_hit(path_ + (lag + one_down), {rest.first, reached}).value_or(reached);
        }
        world_.visit(path_ + lag, {rest.first, reached});
        free_steps_ = 0;
        walker_ = path_.walker(reached);
        at_ = walker_.at + lag;
        return std::exchange(steps_, reached) != reached;
    }

    /// The least rise that clears the solids and keeps the feet out of the one-way obstacles. Failing that,
    /// the least that clears the solids, since a one-way obstacle is no wall.
    int64_t rise_for(Place step) const {
        int64_t clear_of_solids = no_rise;
        int64_t rise = 0;
        do {
            const Place target = at_ + step - Place{0, rise};
            if (!world_.hits(target)) {
                if (step_height_ <= 0 || !world_.sinks(at_, target)) {
                    return rise;
                }
                clear_of_solids = std::min(clear_of_solids, rise);
            }
        } while (++rise <= step_height_ && !world_.hits(at_ - Place{0, rise}));
        return clear_of_solids;
    }

    bool move_sideways(Place step, bool snaps) {
        const int64_t rise = rise_for(step);
        if (rise == no_rise) {
            return false;
        }
        walk(-one_down, rise);
        walk(step);
        for (int64_t drop = 0; snaps && rise == 0 && drop <= snap_distance_; ++drop) {
            if (world_.holds(at_ + Place{0, drop})) {
                walk(one_down, drop);
                break;
            }
        }
        return true;
    }

    /// Takes a blocked step after the shortest shift to one side that frees it.
    HM_NOINLINE bool nudge(Place step) {
        // A body that a one-way obstacle holds has landed, and met no corner.
        if (!world_.hits(at_ + step)) {
            return false;
        }
        const Place travel = path_.travel();
        const int64_t along = step.x != 0 ? travel.x : travel.y;
        const int64_t across = step.x != 0 ? travel.y : travel.x;
        // On a tie the way that it is going wins, or else up or left.
        const int64_t sign = across > 0 ? 1 : -1;
        const Place first = step.x != 0 ? Place{0, sign} : Place{sign, 0};
        struct Way {
            Place shift;
            Place at;
            bool open;
        };
        // A body that went back for its lesser axis would undo its own movement, and tremble at a corner.
        Way ways[] = {{first, at_, true}, {-first, at_, std::abs(along) > std::abs(across)}};
        for (int64_t distance = 1; distance <= corner_nudge_ && (ways[0].open || ways[1].open); ++distance) {
            for (Way& way : ways) {
                way.open = way.open && !blocks(way.at, way.shift);
                way.at = way.at + way.shift;
                if (way.open && !blocks(way.at, step)) {
                    walk(way.shift, distance);
                    walk(step);
                    return true;
                }
            }
        }
        return false;
    }

    World& world_;
    Path path_;
    Place at_;
    Walker walker_; ///< Where the body would be had nothing been in its way.
    int64_t steps_ = 0;
    int64_t free_steps_ = steps_before_sweeping;
    int64_t step_height_;
    int64_t snap_distance_;
    int64_t corner_nudge_;
};

/// Compiled once, for hm_move_and_slide and hm_move alike.
SlideEnd slide(const AgainstMask& contacts, const Path& path, const SlideLimits& limits);
SlideEnd slide(const AgainstMap& contacts, const Path& path, const SlideLimits& limits);

} // namespace hm
