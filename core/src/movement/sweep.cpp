// Sweeps and rays.
#include "movement/contacts.hpp"

#include <cmath>

namespace hm {
namespace {

std::optional<int64_t> hit_after(Steps steps, int64_t free_steps) {
    return steps.first + free_steps <= steps.last ? std::optional(steps.first + free_steps) : std::nullopt;
}

std::optional<int64_t> step_through(const AgainstMap& contacts, const Path& path, Steps steps) {
    Walker walker = path.walker(steps.first);
    for (int64_t step = steps.first; step <= steps.last; ++step, walker.advance()) {
        if (contacts.hits(walker.at)) {
            return step;
        }
    }
    return std::nullopt;
}

/// Halves the steps, skipping each stretch whose swept box is empty, until search(steps) can take them.
template <class Contacts, class Search>
std::optional<int64_t> skip_empty(const Contacts& contacts, const Path& path, Steps steps, int64_t most_steps,
                                  Search search) {
    if (steps.last - steps.first < most_steps) {
        return search(steps);
    }
    const Box positions = Box::spanning(path.at(steps.first), path.at(steps.last));
    if (!touches(contacts.obstacle, contacts.body.bounds().swept(positions))) {
        return std::nullopt;
    }
    const int64_t middle = (steps.first + steps.last) / 2;
    const auto hit = skip_empty(contacts, path, {steps.first, middle}, most_steps, search);
    return hit ? hit : skip_empty(contacts, path, {middle + 1, steps.last}, most_steps, search);
}

/// The same in stretches of doubling length, so that the time follows how far the hit is, and not how far the
/// goal.
template <class Search>
std::optional<int64_t> gallop(const AgainstMap& contacts, const Path& path, Steps steps, int64_t most_steps,
                              Search search) {
    for (int64_t length = 256; steps.first <= steps.last; steps.first += length, length *= 2) {
        const Steps stretch{steps.first, std::min(steps.first + length - 1, steps.last)};
        if (const auto hit = skip_empty(contacts, path, stretch, most_steps, search)) {
            return hit;
        }
    }
    return std::nullopt;
}

/// Reads the map once for each stretch of up to 32 pixels, and steps a small body through what was read.
std::optional<int64_t> step_through_windows(const AgainstMap& contacts, const Path& path, Steps steps) {
    const Kernels& kernel = kernels();
    const int64_t stride = path.steps_within(small_side) + 1;
    for (int64_t first = steps.first; first <= steps.last; first += stride) {
        const Steps part{first, std::min(first + stride - 1, steps.last)};
        Walker walker = path.walker(part.first);
        const Box positions = Box::spanning(walker.at, path.at(part.last));
        std::optional<int64_t> hit;
        if (contacts.obstacle.windowed.contains(Box::at(positions.corner(), medium_side, medium_side))) {
            const Cells& cells = *contacts.obstacle.cells;
            const hm_rect area = positions.rect();
            Window left;
            Window right;
            const bool any_left =
                kernel.read_window(cells, area.x, area.y, area.height + small_side - 1, left);
            const bool any_right =
                kernel.read_window(cells, area.x + small_side, area.y, area.height + small_side - 1, right);
            if (any_left || any_right) {
                walker.at = walker.at - positions.corner();
                hit = hit_after(part, kernel.free_steps_in_windows(left, right, contacts.body.small_rows(),
                                                                   walker, part.last + 1 - part.first));
            }
        } else {
            hit = skip_empty(contacts, path, part, 8,
                             [&](Steps few) { return step_through(contacts, path, few); });
        }
        if (hit) {
            return hit;
        }
    }
    return std::nullopt;
}

template <class Obstacle>
Surroundings surroundings_in(const Obstacle& obstacle, Place corner) {
    Word patch[Surroundings::side] = {};
    add_patch(obstacle, Box::at(corner, Surroundings::side, Surroundings::side), corner, patch);
    Surroundings surroundings{};
    std::transform(std::begin(patch), std::end(patch), surroundings.rows,
                   [](Word row) { return static_cast<uint32_t>(row); });
    return surroundings;
}

Surroundings surroundings_of(const hm_mask& mask, Place corner) {
    if (mask.width > 64) {
        return surroundings_in(mask, corner);
    }
    // One strip, with empty rows after it to stand in for those above.
    Surroundings surroundings{};
    const int32_t left = saturate(corner.x);
    for (int64_t row = 0; row < Surroundings::side; ++row) {
        const Word bits = mask.strip(
            0)[std::min(static_cast<uint64_t>(corner.y + row), static_cast<uint64_t>(mask.height))];
        surroundings.rows[row] = static_cast<uint32_t>(bits >> positive_part(left) << positive_part(-left));
    }
    return surroundings;
}

Surroundings surroundings_of(const hm_map& map, Place corner) {
    if (!map.windowed.contains(Box::at(corner, small_side, Surroundings::side))) {
        return surroundings_in(map, corner);
    }
    Window window;
    kernels().read_window(*map.cells, saturate(corner.x), saturate(corner.y), Surroundings::side, window);
    Surroundings surroundings{};
    std::copy_n(window.rows, Surroundings::side, surroundings.rows);
    return surroundings;
}

/// Leaves out the steps at which the octagons cannot meet.
Steps clip_to_octagons(const Octagon& obstacle, const Octagon& body, const Path& path, Steps steps) {
    const auto axes = [](Place place) {
        return std::array{place.x, place.y, place.x + place.y, place.x - place.y};
    };
    const auto start = axes(path.from());
    const auto travel = axes(path.travel());
    auto first = static_cast<double>(steps.first);
    auto last = static_cast<double>(steps.last);
    for (size_t axis = 0; axis < 4; ++axis) {
        // The staircase strays from the line by half a pixel along x and along y; the rest is for rounding.
        const double slack = axis < 2 ? 0.51 : 1.01;
        const double low = static_cast<double>(obstacle.low[axis] - body.high[axis] - start[axis]) - slack;
        const double high = static_cast<double>(obstacle.high[axis] - body.low[axis] - start[axis]) + slack;
        const double pace =
            travel[axis] == 0 ? 1e20 : static_cast<double>(path.length()) / static_cast<double>(travel[axis]);
        first = std::max(first, std::min(low * pace, high * pace));
        last = std::min(last, std::max(low * pace, high * pace));
    }
    return first <= last ? Steps{static_cast<int64_t>(first), static_cast<int64_t>(last)} : Steps{0, -1};
}

template <class Contacts>
bool sweep(const Contacts& contacts, hm_point from, hm_point to, hm_contact* out) {
    const Path path(Place::of(from), Place::of(to));
    const std::optional<int64_t> hit = contacts.first_hit(path, {0, path.length()});
    if (!hit || !out) {
        store(out, {to, to, {}, 0, 0});
        return hit.has_value();
    }
    if (*hit == 0) {
        *out = {from, from, contacts.pixel(path.from()).point(), 0, 0};
        return true;
    }
    const Walker last_free = path.walker(*hit - 1);
    const Place first_hit = last_free.at + last_free.next_step();
    const Place pixel = contacts.pixel(first_hit);
    const Surroundings surroundings =
        surroundings_of(contacts.obstacle, pixel - Place{Surroundings::reach, Surroundings::reach});
    const hm_vector normal = surface_normal(surroundings, last_free.next_step());
    *out = {last_free.at.point(), first_hit.point(), pixel.point(), normal.x, normal.y};
    return true;
}

} // namespace

std::optional<int64_t> AgainstMask::first_hit(const Path& path, Steps steps) const {
    if (obstacle.count == 0 || body.count == 0) {
        return std::nullopt;
    }
    steps = clip_to_octagons(obstacle.octagon, body.octagon, path, steps);
    if (steps.first > steps.last) {
        return std::nullopt;
    }
    // A box is worth testing only where it is much smaller than the obstacle.
    const int64_t most_steps = 2 * int64_t{std::max<int32_t>({body.width, body.height, 16})} + 32;
    return skip_empty(*this, path, steps, most_steps, [&](Steps part) {
        return hit_after(
            part, kernels().free_steps(obstacle, body, path.walker(part.first), part.last + 1 - part.first));
    });
}

std::optional<int64_t> AgainstMap::first_hit(const Path& path, Steps steps) const {
    if (body.count == 0) {
        return std::nullopt;
    }
    if (body.size_class == size_small) {
        return gallop(*this, path, steps, 128,
                      [&](Steps part) { return step_through_windows(*this, path, part); });
    }
    return gallop(*this, path, steps, 8, [&](Steps part) { return step_through(*this, path, part); });
}

} // namespace hm

using namespace hm;

bool hm_sweep(const hm_mask* a, const hm_mask* b, hm_point from, hm_point to, hm_contact* out) {
    return sweep(AgainstMask{or_empty(a), or_empty(b)}, from, to, out);
}

bool hm_raycast(const hm_mask* mask, hm_point from, hm_point to, hm_contact* out) {
    return hm_sweep(mask, &pixel_mask.header, from, to, out);
}

bool hm_map_sweep(const hm_map* map, const hm_mask* mask, hm_point from, hm_point to, hm_contact* out) {
    return against_map(map, mask, [&](const auto& contacts) { return sweep(contacts, from, to, out); });
}

bool hm_map_raycast(const hm_map* map, hm_point from, hm_point to, hm_contact* out) {
    return hm_map_sweep(map, &pixel_mask.header, from, to, out);
}
