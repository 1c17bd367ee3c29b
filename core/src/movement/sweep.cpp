// Sweeps and rays: what a game learns of the first hit.
#include "movement/contacts.hpp"

namespace hm {
namespace {

Surroundings narrowed(const Word* rows) {
    Surroundings surroundings;
    std::transform(rows, rows + Surroundings::side, surroundings.rows,
                   [](Word row) { return static_cast<uint32_t>(row); });
    return surroundings;
}

Surroundings surroundings_of(const hm_mask& mask, Place corner) {
    // A mask has empty rows after its last, but none before its first.
    const int64_t missing = positive_part(-corner.y);
    const Columns columns(Pixels::of(mask), corner.x);
    Surroundings surroundings;
    std::fill_n(surroundings.rows, Surroundings::reach + 1, 0);
    HM_KEEP_LOOP
    for (int64_t row = 0; row < block_rows; ++row) {
        surroundings.rows[missing + row] = static_cast<uint32_t>(columns[corner.y + missing + row]);
    }
    return surroundings;
}

Surroundings surroundings_of(const hm_map& map, Place corner) {
    if (!map.windowed.contains(Box::at(corner, small_side, Surroundings::side))) {
        Word patch[Surroundings::side] = {};
        add_patch(map, Box::at(corner, Surroundings::side, Surroundings::side), corner, patch);
        return narrowed(patch);
    }
    Window window;
    kernels().read_window(*map.cells, saturate(corner.x), saturate(corner.y), Surroundings::side, window);
    Surroundings surroundings;
    std::copy_n(window.rows, Surroundings::side, surroundings.rows);
    return surroundings;
}

template <class Shape>
HM_INLINE hm_vector normal_at(const Shape& obstacle, Place pixel, Place step) {
    return surface_normal(surroundings_of(obstacle, pixel - Place{Surroundings::reach, Surroundings::reach}),
                          step);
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
    const hm_vector normal = normal_at(contacts.obstacle, pixel, last_free.next_step());
    *out = {last_free.at.point(), first_hit.point(), pixel.point(), normal.x, normal.y};
    return true;
}

} // namespace

hm_vector AgainstMask::ground_normal(Place ground) const {
    return normal_at(obstacle, ground, {0, 1});
}

hm_vector AgainstMap::ground_normal(Place ground) const {
    return normal_at(obstacle, ground, {0, 1});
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
