#include "plain_move.hpp"

#include <algorithm>

namespace hitmask::test {
namespace {

constexpr Point up{0, -1};
constexpr Point down{0, 1};

Point after(Point at, Point step, int32_t count = 1) {
    return {at.x + step.x * count, at.y + step.y * count};
}

class PlainMover {
public:
    PlainMover(const std::vector<PlainObstacle>& obstacles, const Bitmap& body, const MoveOptions& options)
        : obstacles_(obstacles), body_(solid_pixels(body)), options_(options) {
        std::copy_if(body_.begin(), body_.end(), std::back_inserter(feet_),
                     [&](Point pixel) { return pixel.y == body_.back().y; });
    }

    MoveResult run(Point from, Point to) {
        travel_ = {to.x - from.x, to.y - from.y};
        visited_ = {from};
        MoveResult result;
        result.stuck = solid_at(from).has_value();
        const std::vector<Point> path = staircase(from, to);
        for (size_t index = 1; index < path.size(); ++index) {
            const Point step = after(path[index], path[index - 1], -1);
            if (result.stuck || !(take(step) || nudge(step))) {
                (step.x != 0 ? result.blocked_x : result.blocked_y) =
                    result.stuck ? solid_at(from) : blocker(at(), step);
            }
        }
        result.position = at();
        if (const std::optional<Blocker> ground = blocker(at(), down)) {
            result.ground = Ground{ground->obstacle, ground->pixel, {}};
        }
        note_touches(result);
        return result;
    }

private:
    Point at() const { return visited_.back(); }

    std::optional<Point> shared(size_t obstacle, const std::vector<Point>& pixels, Point place) const {
        for (const Point pixel : pixels) {
            if (obstacles_[obstacle].plane(place.x + pixel.x, place.y + pixel.y)) {
                return after(place, pixel);
            }
        }
        return std::nullopt;
    }

    std::optional<Point> solid_pixel(size_t obstacle, Point place) const {
        return obstacles_[obstacle].role == Role::solid ? shared(obstacle, body_, place) : std::nullopt;
    }

    std::optional<Point> sunk_pixel(size_t obstacle, Point from, Point to) const {
        const bool holds = obstacles_[obstacle].role == Role::one_way && !options_.drop_through;
        return holds && !shared(obstacle, feet_, from) ? shared(obstacle, feet_, to) : std::nullopt;
    }

    template <class Pixel>
    std::optional<Blocker> first_with(Pixel pixel_of) const {
        for (uint32_t obstacle = 0; obstacle < obstacles_.size(); ++obstacle) {
            if (const std::optional<Point> pixel = pixel_of(obstacle)) {
                return Blocker{obstacle, *pixel};
            }
        }
        return std::nullopt;
    }

    std::optional<Blocker> solid_at(Point place) const {
        return first_with([&](size_t obstacle) { return solid_pixel(obstacle, place); });
    }

    std::optional<Blocker> blocker(Point from, Point step) const {
        return first_with([&](size_t obstacle) {
            const std::optional<Point> pixel = solid_pixel(obstacle, after(from, step));
            return pixel || step != down ? pixel : sunk_pixel(obstacle, from, after(from, step));
        });
    }

    bool is_free(Point step, int32_t count) const {
        for (int32_t done = 0; done < count; ++done) {
            if (blocker(after(at(), step, done), step)) {
                return false;
            }
        }
        return true;
    }

    void walk(Point step, int32_t count = 1) {
        for (int32_t done = 0; done < count; ++done) {
            visited_.push_back(after(at(), step));
        }
    }

    std::optional<int32_t> least_rise(Point step, bool may_sink) const {
        for (int32_t rise = 0; rise <= options_.step_height && is_free(up, rise); ++rise) {
            const Point target = after(after(at(), up, rise), step);
            if (!solid_at(target) && (may_sink || !first_with([&](size_t obstacle) {
                                          return sunk_pixel(obstacle, at(), target);
                                      }))) {
                return rise;
            }
        }
        return std::nullopt;
    }

    bool take(Point step) {
        if (step.x == 0) {
            const bool free = is_free(step, 1);
            walk(step, free ? 1 : 0);
            return free;
        }
        std::optional<int32_t> rise = least_rise(step, false);
        rise = rise ? rise : least_rise(step, true);
        if (!rise) {
            return false;
        }
        const bool snaps = travel_.y >= 0 && *rise == 0 && !is_free(down, 1);
        walk(up, *rise);
        walk(step);
        for (int32_t drop = 1; snaps && drop <= options_.snap_distance; ++drop) {
            if (is_free(down, drop) && !is_free(down, drop + 1)) {
                walk(down, drop);
                break;
            }
        }
        return true;
    }

    bool nudge(Point step) {
        const Point aside{std::abs(step.y), std::abs(step.x)};
        const int32_t along = step.x != 0 ? travel_.x : travel_.y;
        const int32_t across = step.x != 0 ? travel_.y : travel_.x;
        for (int32_t distance = 1; distance <= options_.corner_nudge && solid_at(after(at(), step));
             ++distance) {
            for (const int32_t sign : {across > 0 ? 1 : -1, across > 0 ? -1 : 1}) {
                const Point shift = after({}, aside, sign);
                const bool is_allowed = sign * across >= 0 || std::abs(along) > std::abs(across);
                if (is_allowed && is_free(shift, distance) && !blocker(after(at(), shift, distance), step)) {
                    walk(shift, distance);
                    walk(step);
                    return true;
                }
            }
        }
        return false;
    }

    void note_touches(MoveResult& result) const {
        for (size_t obstacle = 0; obstacle < obstacles_.size(); ++obstacle) {
            Touch& touch = options_.touches[obstacle] = Touch();
            if (obstacles_[obstacle].role == Role::solid || obstacles_[obstacle].role == Role::one_way) {
                continue;
            }
            for (size_t index = 0; index < visited_.size() && !touch.touched; ++index) {
                const std::optional<Point> pixel = shared(obstacle, body_, visited_[index]);
                touch.touched = pixel.has_value();
                touch.pixel = pixel.value_or(Point{});
            }
            touch.touching = shared(obstacle, body_, at()).has_value();
            const uint64_t bit = obstacle < 64 ? uint64_t{1} << obstacle : 0;
            result.touched_bits |= touch.touched ? bit : 0;
            result.touching_bits |= touch.touching ? bit : 0;
        }
    }

    const std::vector<PlainObstacle>& obstacles_;
    std::vector<Point> body_;
    std::vector<Point> feet_;
    MoveOptions options_;
    Point travel_{};
    std::vector<Point> visited_;
};

} // namespace

MoveResult move_plainly(const std::vector<PlainObstacle>& obstacles, const Bitmap& body, Point from, Point to,
                        const MoveOptions& options) {
    return PlainMover(obstacles, body, options).run(from, to);
}

} // namespace hitmask::test
