// A body that moves among several maps and masks. See move.h for each function's contract.
#pragma once

#include "map.hpp"
#include "move.h"

namespace hitmask {

enum class Role : uint32_t {
    solid = HM_ROLE_SOLID,
    one_way = HM_ROLE_ONE_WAY,
    sensor = HM_ROLE_SENSOR,
    ladder = HM_ROLE_LADDER,
};

/// A map or a mask, with its role and its place in the world. It only refers to them.
class Obstacle {
public:
    /// Nothing: it is never in the way.
    Obstacle() = default;
    Obstacle(MapView map HM_LIFETIME_BOUND, Role role = Role::solid, Point at = {})
        : plain_{sizeof plain_, static_cast<uint32_t>(role), map.handle(), nullptr, at} {}
    Obstacle(MaskView mask HM_LIFETIME_BOUND, Role role = Role::solid, Point at = {})
        : plain_{sizeof plain_, static_cast<uint32_t>(role), nullptr, mask.handle(), at} {}

    MapView map() const { return plain_.map; }
    MaskView mask() const { return plain_.mask; }
    Role role() const { return static_cast<Role>(plain_.role); }
    Point at() const { return plain_.at; }
    void move_to(Point place) { plain_.at = place; }

private:
    hm_obstacle plain_{sizeof plain_, HM_ROLE_SOLID, nullptr, nullptr, {}};
};

/// What a move did to one sensor or ladder.
struct Touch : hm_touch {
    Touch() : hm_touch{sizeof(Touch), false, false, {}} {}
};

struct MoveOptions {
    int32_t step_height = 0;
    int32_t snap_distance = 0;
    int32_t corner_nudge = 0;
    bool drop_through = false;
    /// Filled in if there is one for each obstacle.
    std::span<Touch> touches{};
};

/// An obstacle, by its index, and the pixel of the world at which it is in the way.
struct Blocker {
    uint32_t obstacle = 0;
    Point pixel{};
};

struct Ground {
    uint32_t obstacle = 0;
    Point pixel{};
    Vector normal{};
};

struct MoveResult {
    Point position{};
    std::optional<Ground> ground;
    /// What last blocked a step along each axis; nothing if no movement along it was lost.
    std::optional<Blocker> blocked_x;
    std::optional<Blocker> blocked_y;
    bool stuck = false;
    uint64_t touched_bits = 0;
    uint64_t touching_bits = 0;

    /// Whether a sensor or a ladder among the first 64 obstacles was touched on the way, or is at the end.
    bool touched(size_t obstacle) const { return obstacle < 64 && (touched_bits >> obstacle & 1) != 0; }
    bool touching(size_t obstacle) const { return obstacle < 64 && (touching_bits >> obstacle & 1) != 0; }
};

namespace detail {

inline const hm_obstacle* plain(std::span<const Obstacle> obstacles) {
    static_assert(std::is_standard_layout_v<Obstacle> && sizeof(Obstacle) == sizeof(hm_obstacle));
    return reinterpret_cast<const hm_obstacle*>(obstacles.data());
}

} // namespace detail

inline MoveResult move(std::span<const Obstacle> obstacles, MaskView body, Point from, Point to,
                       const MoveOptions& options = {}) {
    const hm_move_options plain{sizeof plain,
                                options.step_height,
                                options.snap_distance,
                                options.corner_nudge,
                                options.drop_through ? 1U : 0U,
                                options.touches.size() >= obstacles.size() ? options.touches.data()
                                                                           : nullptr};
    hm_move_result found{};
    found.size = sizeof found;
    hm_move(detail::plain(obstacles), obstacles.size(), body.handle(), from, to, &plain, &found);
    MoveResult result;
    result.position = found.position;
    if (found.ground != HM_NO_INDEX) {
        result.ground = Ground{found.ground, found.ground_pixel, found.ground_normal};
    }
    if (found.blocked_x) {
        result.blocked_x = Blocker{found.blocker_x, found.blocker_x_pixel};
    }
    if (found.blocked_y) {
        result.blocked_y = Blocker{found.blocker_y, found.blocker_y_pixel};
    }
    result.stuck = found.stuck;
    result.touched_bits = found.touched;
    result.touching_bits = found.touching;
    return result;
}

inline std::optional<Point> push_out(std::span<const Obstacle> obstacles, MaskView body, Point at,
                                     int32_t limit) {
    return detail::ask<Point>(hm_push_out_among, detail::plain(obstacles), obstacles.size(), body.handle(),
                              at, limit);
}

} // namespace hitmask
