// A file's content, and its frames as characters.
#include "results.hpp"

using namespace hitmask::javascript;

extern "C" {

hm_status hm_js_file_load(const void* bytes, size_t size) {
    return give_answer<hm_file*>(hm_file_load, bytes, size);
}

void hm_js_frame(const hm_file* file, uint32_t sheet, uint32_t frame) {
    const hm_mask* mask = hm_file_mask(file, sheet, frame, 0);
    give(hm_file_frame_name(file, sheet, frame), hm_mask_width(mask), hm_mask_height(mask),
         hm_file_frame_pivot(file, sheet, frame), hm_file_frame_duration(file, sheet, frame));
}

// Each that takes an `index` is false past the last.

bool hm_js_frame_property(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t index) {
    size_t count = 0;
    const hm_property* properties = hm_file_frame_properties(file, sheet, frame, &count);
    if (index < count) {
        give(properties[index].name, properties[index].text);
    }
    return index < count;
}

bool hm_js_frame_point(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t index) {
    hm_named_point point{sizeof point, {}, nullptr};
    const bool is_found = hm_file_point(file, sheet, frame, index, &point);
    give(point.name, point.at);
    return is_found;
}

bool hm_js_frame_shape(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer, uint32_t index) {
    hm_shape shape{sizeof shape, 0, nullptr, {}};
    const bool is_found = hm_file_shape(file, sheet, frame, layer, index, &shape);
    give(shape.name, shape.kind, shape.bounds);
    return is_found;
}

const hm_mask* hm_js_whole_mask(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer) {
    return give_answer<hm_point>(hm_file_whole_mask, file, sheet, frame, layer);
}

void hm_js_animation(const hm_file* file, uint32_t sheet, uint32_t animation) {
    const hm_animation& found = *hm_file_animation(file, sheet, animation);
    give(found.name, found.loops);
}

bool hm_js_animation_step(const hm_file* file, uint32_t sheet, uint32_t animation, uint32_t index) {
    const hm_animation& found = *hm_file_animation(file, sheet, animation);
    if (index < found.step_count) {
        give(found.steps[index].frame, found.steps[index].duration);
    }
    return index < found.step_count;
}

void hm_js_map_place(const hm_file* file, uint32_t map) {
    give(hm_file_map_place(file, map));
}

bool hm_js_tile_at(const hm_file* file, uint32_t map, uint32_t layer, int32_t x, int32_t y) {
    hm_tile tile{sizeof tile, 0, 0, {}};
    const bool is_found = hm_file_tile_at(file, map, layer, x, y, &tile);
    give(tile.sheet, tile.frame, tile.cell);
    return is_found;
}

/// There are two slots, for the two sides of a query.
const hm_character* hm_js_character(bool is_second, const hm_file* file, uint32_t sheet, uint32_t frame,
                                    int32_t x, int32_t y, uint32_t flip, float degrees) {
    static hm_character slots[2];
    hm_character& slot = slots[is_second ? 1 : 0];
    slot = {sizeof slot, file, sheet, frame, {x, y}, flip, degrees};
    return &slot;
}

bool hm_js_character_hit_point(const hm_character* a, uint32_t a_layer, const hm_character* b,
                               uint32_t b_layer) {
    return give_answer<hm_point>(hm_character_hit_point, a, a_layer, b, b_layer);
}

bool hm_js_character_point(const hm_character* character, const char* name) {
    return give_answer<hm_vector>(hm_character_point, character, name);
}

void hm_js_character_bounds(const hm_character* character, uint32_t layer) {
    give(hm_character_bounds(character, layer));
}

void hm_js_character_corner(const hm_character* character) {
    give(hm_character_corner(character));
}

} // extern "C"
