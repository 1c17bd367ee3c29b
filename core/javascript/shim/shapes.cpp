// Masks and maps. In a query, `solid` is a map if `is_map` says so, and otherwise a mask.
#include "results.hpp"

using namespace hitmask::javascript;

namespace {

const hm_map* as_map(const void* solid) {
    return static_cast<const hm_map*>(solid);
}

const hm_mask* as_mask(const void* solid) {
    return static_cast<const hm_mask*>(solid);
}

template <class Value, auto on_mask, auto on_map>
bool ask(bool is_map, const void* solid, auto... arguments) {
    return is_map ? give_answer<Value>(on_map, as_map(solid), arguments...)
                  : give_answer<Value>(on_mask, as_mask(solid), arguments...);
}

} // namespace

extern "C" {

const double* hm_js_results() {
    return results;
}

/// There are two slots, for the two sides of a query.
const hm_transform* hm_js_transform(bool is_second, float pivot_x, float pivot_y, uint32_t flip,
                                    float scale_x, float scale_y, float degrees) {
    static hm_transform slots[2];
    hm_transform& slot = slots[is_second ? 1 : 0];
    slot = {{pivot_x, pivot_y}, static_cast<hm_flip>(flip), scale_x, scale_y, degrees};
    return &slot;
}

// ---- Making ----

hm_status hm_js_mask_from_bytes(const uint8_t* pixels, int32_t width, int32_t height) {
    return give_answer<hm_mask*>(hm_mask_from_bytes, pixels, width, height, static_cast<size_t>(width));
}

hm_status hm_js_mask_from_pixels(const void* pixels, int32_t width, int32_t height, uint8_t threshold,
                                 uint8_t tolerance, const uint32_t* keys, size_t key_count) {
    const hm_image image{pixels, width, height, static_cast<size_t>(width) * 4, HM_RGBA};
    const hm_pixel_rule rule{true, threshold, tolerance, keys, key_count};
    return give_answer<hm_mask*>(hm_mask_from_pixels, &image, &rule);
}

hm_status hm_js_mask_transformed(const hm_mask* mask, const hm_transform* transform) {
    hm_mask* made = nullptr;
    hm_point offset{};
    const hm_status status = hm_mask_transformed(mask, transform, &made, &offset);
    give(made, offset);
    return status;
}

hm_status hm_js_mask_of_map(const hm_map* map, int32_t x, int32_t y, int32_t width, int32_t height) {
    hm_bitmap* bitmap = nullptr;
    hm_status status = hm_map_to_bitmap(map, {x, y, width, height}, &bitmap);
    if (status == HM_OK) {
        status = give_answer<hm_mask*>(hm_mask_from_bitmap, bitmap);
    }
    hm_bitmap_free(bitmap);
    return status;
}

hm_status hm_js_map_create(int32_t cell_width, int32_t cell_height, int32_t columns, int32_t rows,
                           const hm_mask* const* tile_set, size_t tile_set_size, const uint32_t* tiles) {
    const hm_map_layout layout{cell_width, cell_height, {0, 0, columns, rows}, {}};
    return give_answer<hm_map*>(hm_map_create, &layout, tile_set, tile_set_size, tiles);
}

hm_status hm_js_map_clone(const hm_map* map) {
    return give_answer<hm_map*>(hm_map_clone, map);
}

hm_status hm_js_map_set_sides(hm_map* map, hm_side left, hm_side top, hm_side right, hm_side bottom) {
    return hm_map_set_sides(map, {left, top, right, bottom});
}

// ---- Reading ----

void hm_js_mask_describe(const hm_mask* mask) {
    give(hm_mask_width(mask), hm_mask_height(mask), hm_mask_count(mask));
}

void hm_js_map_describe(const hm_map* map) {
    const hm_map_layout layout = hm_map_get_layout(map);
    give(layout.cell_width, layout.cell_height, hm_map_extent(map));
}

void hm_js_map_sides(const hm_map* map) {
    const auto [left, top, right, bottom] = hm_map_sides(map);
    give(int{left}, int{top}, int{right}, int{bottom});
}

void hm_js_bounds(bool is_map, const void* solid) {
    give(is_map ? hm_map_bounds(as_map(solid)) : hm_mask_bounds(as_mask(solid)));
}

// ---- Queries ----

bool hm_js_overlap_rect(bool is_map, const void* solid, int32_t x, int32_t y, int32_t width, int32_t height) {
    const hm_rect rect{x, y, width, height};
    return is_map ? hm_map_overlap_rect(as_map(solid), rect) : hm_overlap_rect(as_mask(solid), rect);
}

bool hm_js_overlap(bool is_map, const void* solid, const hm_transform* own, const hm_mask* other,
                   const hm_transform* others, int32_t x, int32_t y) {
    return is_map ? hm_map_overlap_transformed(as_map(solid), other, x, y, others)
                  : hm_overlap_both_transformed(as_mask(solid), other, x, y, own, others);
}

double hm_js_overlap_area(bool is_map, const void* solid, const hm_transform* own, const hm_mask* other,
                          const hm_transform* others, int32_t x, int32_t y) {
    return static_cast<double>(
        is_map ? hm_map_overlap_area_transformed(as_map(solid), other, x, y, others)
               : hm_overlap_area_both_transformed(as_mask(solid), other, x, y, own, others));
}

bool hm_js_overlap_point(bool is_map, const void* solid, const hm_transform* own, const hm_mask* other,
                         const hm_transform* others, int32_t x, int32_t y) {
    return is_map
               ? give_answer<hm_point>(hm_map_overlap_point_transformed, as_map(solid), other, x, y, others)
               : give_answer<hm_point>(hm_overlap_point_both_transformed, as_mask(solid), other, x, y, own,
                                       others);
}

bool hm_js_overlap_normal(bool is_map, const void* solid, const hm_mask* other, int32_t x, int32_t y) {
    return ask<hm_vector, hm_overlap_normal, hm_map_overlap_normal>(is_map, solid, other, x, y);
}

bool hm_js_sweep(bool is_map, const void* solid, const hm_mask* body, int32_t from_x, int32_t from_y,
                 int32_t to_x, int32_t to_y) {
    return ask<hm_contact, hm_sweep, hm_map_sweep>(is_map, solid, body, hm_point{from_x, from_y},
                                                   hm_point{to_x, to_y});
}

bool hm_js_raycast(bool is_map, const void* solid, int32_t from_x, int32_t from_y, int32_t to_x,
                   int32_t to_y) {
    return ask<hm_contact, hm_raycast, hm_map_raycast>(is_map, solid, hm_point{from_x, from_y},
                                                       hm_point{to_x, to_y});
}

bool hm_js_push_out(bool is_map, const void* solid, const hm_mask* body, int32_t x, int32_t y,
                    int32_t limit) {
    return ask<hm_point, hm_push_out, hm_map_push_out>(is_map, solid, body, hm_point{x, y}, limit);
}

bool hm_js_find_free(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y, int32_t width,
                     int32_t height, int32_t margin, uint64_t seed) {
    return give_answer<hm_point>(hm_map_find_free, map, mask, hm_rect{x, y, width, height}, margin, seed);
}

} // extern "C"
