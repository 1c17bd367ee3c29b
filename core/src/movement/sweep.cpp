// Sweeps and rays.
#include "movement/contacts.hpp"

#include <cmath>

namespace hm {
namespace {

template <class Contacts>
std::optional<int64_t> step_through(const Contacts& contacts, const Path& path, Steps steps) {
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
    const Box around = Box::at(pixel, 1, 1).grown(Surroundings::reach);
    Surroundings surroundings;
    add_patch(contacts.obstacle, around, around.corner(), surroundings.rows);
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
    return skip_empty(*this, path, steps, most_steps,
                      [&](Steps part) { return step_through(*this, path, part); });
}

std::optional<int64_t> AgainstMap::first_hit(const Path& path, Steps steps) const {
    if (body.count == 0) {
        return std::nullopt;
    }
    return skip_empty(*this, path, steps, 8, [&](Steps part) { return step_through(*this, path, part); });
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
