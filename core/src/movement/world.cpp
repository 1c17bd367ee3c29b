#include "movement/world.hpp"

namespace hm {
namespace {

/// So many obstacles have a bit in a move's result.
constexpr size_t bit_count = 64;
/// As far as a map is swept in one go.
constexpr int64_t first_stretch = 128;

bool is_sensor(const hm_obstacle& obstacle) {
    return obstacle.role != HM_ROLE_SOLID && obstacle.role != HM_ROLE_ONE_WAY;
}

uint64_t bit_of(size_t index) {
    return index < bit_count ? uint64_t{1} << index : 0;
}

} // namespace

World::World(const Obstacles& obstacles, const hm_mask& body, const hm_move_options& options)
    : obstacles_(obstacles), body_(body), touches_(reinterpret_cast<std::byte*>(options.touches)),
      touch_size_(options.touches && obstacles.size() > 0 ? options.touches->size : 0) {
    // A list whose elements end before `touched` could not remember what was touched.
    touch_size_ = touch_size_ > offsetof(hm_touch, touched) ? touch_size_ : 0;
    for (size_t index = 0; index < obstacles_.size(); ++index) {
        const hm_obstacle obstacle = obstacles_[index];
        has_platforms_ = has_platforms_ || obstacle.role == HM_ROLE_ONE_WAY;
        if (is_sensor(obstacle) && (index < bit_count || touch_size_ > 0)) {
            sensors_end_ = index + 1;
        }
        write_touch(index, {});
    }
    has_platforms_ = has_platforms_ && options.drop_through == 0 && body.count > 0;
}

std::optional<Place> World::shared_pixel(const hm_obstacle& obstacle, Place at) const {
    const Place corner = Place::of(obstacle.at);
    return with_shape(obstacle, [&](const auto& shape) {
        const auto contacts = against(shape, body_);
        return contacts.hits(at - corner) ? std::optional(contacts.pixel(at - corner) + corner)
                                          : std::nullopt;
    });
}

std::optional<Place> World::pixel_under_feet(const hm_obstacle& obstacle, Place at) const {
    assert(body_.count > 0);
    const Box bounds = body_.bounds();
    const Place offset = at - Place::of(obstacle.at);
    for (Place start{bounds.left / 64 * 64, bounds.bottom - 1}; start.x < bounds.right; start.x += 64) {
        Word row = 0;
        with_shape(obstacle, [&](const auto& shape) {
            add_patch(shape, (Box::at(start, 64, 1) & bounds) + offset, start + offset, &row);
        });
        if (const Word shared = row & body_.strip(start.x / 64)[start.y]; shared != 0) {
            return at + start + Place{std::countr_zero(shared), 0};
        }
    }
    return std::nullopt;
}

std::optional<Place> World::pixel_sunk_into(const hm_obstacle& obstacle, Place from, Place to) const {
    const std::optional<Place> pixel = is_platform(obstacle) ? pixel_under_feet(obstacle, to) : std::nullopt;
    return pixel && !pixel_under_feet(obstacle, from) ? pixel : std::nullopt;
}

bool World::sinks(Place from, Place to) const {
    for (size_t index = 0; has_platforms_ && index < obstacles_.size(); ++index) {
        if (pixel_sunk_into(obstacles_[index], from, to)) {
            return true;
        }
    }
    return false;
}

std::optional<int64_t> World::first_hit_on(const hm_obstacle& obstacle, const Path& path, Steps steps) const {
    if (steps.count() <= 0) {
        return std::nullopt;
    }
    return with_shape(obstacle, [&](const auto& shape) {
        return against(shape, body_).first_hit(path + -Place::of(obstacle.at), steps);
    });
}

// In stretches of doubling length, so that no obstacle is searched far beyond where another stops the body.
// A platform counts as solid here: the slider then goes through it step by step.
std::optional<int64_t> World::first_hit(const Path& path, Steps steps) const {
    std::optional<int64_t> first;
    for (int64_t length = first_stretch; !first && steps.count() > 0; steps.first += length, length *= 2) {
        Steps stretch{steps.first, std::min(steps.first + length - 1, steps.last)};
        for (size_t index = 0; index < obstacles_.size(); ++index) {
            const hm_obstacle obstacle = obstacles_[index];
            if (obstacle.role != HM_ROLE_SOLID && !is_platform(obstacle)) {
                continue;
            }
            if (const std::optional<int64_t> hit = first_hit_on(obstacle, path, stretch)) {
                first = hit;
                stretch.last = *hit - 1;
            }
        }
    }
    return first;
}

Meeting World::what_hits(Place at) const {
    for (size_t index = 0; index < obstacles_.size(); ++index) {
        const hm_obstacle obstacle = obstacles_[index];
        if (const auto pixel = obstacle.role == HM_ROLE_SOLID ? shared_pixel(obstacle, at) : std::nullopt) {
            return {static_cast<uint32_t>(index), *pixel};
        }
    }
    return {};
}

Meeting World::what_holds(Place at) const {
    for (size_t index = 0; index < obstacles_.size(); ++index) {
        const hm_obstacle obstacle = obstacles_[index];
        if (const auto pixel = obstacle.role == HM_ROLE_SOLID
                                   ? shared_pixel(obstacle, at + one_down)
                                   : pixel_sunk_into(obstacle, at, at + one_down)) {
            return {static_cast<uint32_t>(index), *pixel};
        }
    }
    return {};
}

hm_vector World::normal_of(const Meeting& ground) const {
    const hm_obstacle obstacle = obstacles_[ground.obstacle];
    return with_shape(obstacle, [&](const auto& shape) {
        return against(shape, body_).ground_normal(ground.pixel - Place::of(obstacle.at));
    });
}

template <class Act>
void World::each_sensor(Act act) const {
    for (size_t index = 0; index < sensors_end_; ++index) {
        if (const hm_obstacle obstacle = obstacles_[index]; is_sensor(obstacle)) {
            act(index, obstacle);
        }
    }
}

hm_touch World::read_touch(size_t index) const {
    return touch_size_ > 0 ? read_bytes_of<hm_touch>(touches_ + index * touch_size_, touch_size_)
                           : hm_touch{};
}

void World::write_touch(size_t index, const hm_touch& touch) {
    if (touch_size_ > 0) {
        write_bytes_of(touches_ + index * touch_size_, touch_size_, touch);
    }
}

bool World::was_touched(size_t index) const {
    return index < bit_count ? (touched_ & bit_of(index)) != 0 : read_touch(index).touched;
}

void World::touch_at(size_t index, const hm_obstacle& obstacle, Place at) {
    if (const std::optional<Place> pixel = shared_pixel(obstacle, at)) {
        touched_ |= bit_of(index);
        write_touch(index, {.size = 0, .touched = true, .touching = false, .pixel = pixel->point()});
    }
}

void World::visit(Place at) {
    each_sensor([&](size_t index, const hm_obstacle& obstacle) {
        if (!was_touched(index)) {
            touch_at(index, obstacle, at);
        }
    });
}

void World::visit(const Path& path, Steps steps) {
    each_sensor([&](size_t index, const hm_obstacle& obstacle) {
        if (const auto hit = was_touched(index) ? std::nullopt : first_hit_on(obstacle, path, steps)) {
            touch_at(index, obstacle, path.at(*hit));
        }
    });
}

uint64_t World::end_at(Place at) {
    uint64_t touching = 0;
    each_sensor([&](size_t index, const hm_obstacle& obstacle) {
        if (was_touched(index) && shared_pixel(obstacle, at)) {
            touching |= bit_of(index);
            hm_touch touch = read_touch(index);
            touch.touching = true;
            write_touch(index, touch);
        }
    });
    return touching;
}

} // namespace hm
