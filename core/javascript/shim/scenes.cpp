// The calls that take lists. JavaScript makes room for one, fills it item by item, and then asks.
#include "results.hpp"

#include <exception>
#include <vector>

using namespace hitmask::javascript;

namespace {

std::vector<hm_obstacle> obstacles;
std::vector<hm_touch> touches;

std::vector<hm_sprite> sprites;
std::vector<hm_transform> transforms;
std::vector<const hm_transform*> transform_addresses;
bool has_transforms = false;
hm_crowd* crowd = nullptr;

hm_status resize_all(size_t count, auto&... lists) {
    try {
        (lists.resize(count), ...);
        return HM_OK;
    } catch (const std::exception&) {
        return HM_ERROR_OUT_OF_MEMORY;
    }
}

} // namespace

extern "C" {

hm_status hm_js_begin_obstacles(size_t count) {
    return resize_all(count, obstacles, touches);
}

void hm_js_set_obstacle(size_t index, uint32_t role, const hm_map* map, const hm_mask* mask, int32_t x,
                        int32_t y) {
    obstacles[index] = {sizeof(hm_obstacle), role, map, mask, {x, y}};
    touches[index] = {sizeof(hm_touch), false, false, {}};
}

void hm_js_move(const hm_mask* body, int32_t from_x, int32_t from_y, int32_t to_x, int32_t to_y,
                int32_t step_height, int32_t snap_distance, int32_t corner_nudge, uint32_t drop_through) {
    const hm_move_options options{sizeof options, step_height,  snap_distance,
                                  corner_nudge,   drop_through, touches.data()};
    hm_move_result result{};
    result.size = sizeof result;
    hm_move(obstacles.data(), obstacles.size(), body, {from_x, from_y}, {to_x, to_y}, &options, &result);
    give(result.position, result.ground, result.ground_pixel, result.ground_normal,
         result.blocked_x ? result.blocker_x : HM_NO_INDEX, result.blocker_x_pixel,
         result.blocked_y ? result.blocker_y : HM_NO_INDEX, result.blocker_y_pixel, result.stuck);
}

/// Of the latest move.
bool hm_js_touch(size_t index) {
    give(touches[index].pixel, touches[index].touching);
    return touches[index].touched;
}

bool hm_js_push_out_among(const hm_mask* body, int32_t x, int32_t y, int32_t limit) {
    return give_answer<hm_point>(hm_push_out_among, obstacles.data(), obstacles.size(), body, hm_point{x, y},
                                 limit);
}

hm_status hm_js_begin_sprites(size_t count) {
    has_transforms = false;
    const hm_status status = resize_all(count, sprites, transforms, transform_addresses);
    return crowd || status != HM_OK ? status : hm_crowd_create(&crowd);
}

void hm_js_set_sprite(size_t index, const hm_mask* mask, const hm_transform* transform, int32_t x, int32_t y,
                      uint32_t groups, uint32_t hits) {
    sprites[index] = {mask, x, y, groups, hits};
    transform_addresses[index] = nullptr;
    if (transform) {
        transforms[index] = *transform;
        transform_addresses[index] = &transforms[index];
        has_transforms = true;
    }
}

/// Gives the address of the pairs, each of two 32-bit indices, and their count.
hm_status hm_js_find_hits() {
    const hm_pair* pairs = nullptr;
    size_t count = 0;
    const hm_status status = hm_crowd_find_hits_transformed(
        crowd, sprites.data(), has_transforms ? transform_addresses.data() : nullptr, sprites.size(), &pairs,
        &count);
    give(pairs, count);
    return status;
}

} // extern "C"
