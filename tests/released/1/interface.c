/* The C interface of version 1. This compiles only while every function, structure and constant is as it was.
 */
#include <hitmask/hitmask.h>

/* Only pointers to the same type can be subtracted. */
#define SAME_MEMBER(type, member)                                                                            \
    _Static_assert(offsetof(hm_##type, member) == offsetof(struct type, member) &&                           \
                       _Generic(&((hm_##type*)0)->member - &((struct type*)0)->member, ptrdiff_t : 1),       \
                   #member)
#define SAME_SIZE(type) _Static_assert(sizeof(hm_##type) == sizeof(struct type), #type)

struct point {
    int32_t x, y;
};
SAME_SIZE(point);
SAME_MEMBER(point, x);
SAME_MEMBER(point, y);

struct rect {
    int32_t x, y, width, height;
};
SAME_SIZE(rect);
SAME_MEMBER(rect, x);
SAME_MEMBER(rect, y);
SAME_MEMBER(rect, width);
SAME_MEMBER(rect, height);

struct vector {
    float x, y;
};
SAME_SIZE(vector);
SAME_MEMBER(vector, x);
SAME_MEMBER(vector, y);

struct image {
    const void* pixels;
    int32_t width, height;
    size_t stride;
    hm_channel_order order;
};
SAME_SIZE(image);
SAME_MEMBER(image, pixels);
SAME_MEMBER(image, width);
SAME_MEMBER(image, height);
SAME_MEMBER(image, stride);
SAME_MEMBER(image, order);

struct pixel_rule {
    bool use_alpha;
    uint8_t alpha_threshold;
    uint8_t tolerance;
    const uint32_t* keys;
    size_t key_count;
};
SAME_SIZE(pixel_rule);
SAME_MEMBER(pixel_rule, use_alpha);
SAME_MEMBER(pixel_rule, alpha_threshold);
SAME_MEMBER(pixel_rule, tolerance);
SAME_MEMBER(pixel_rule, keys);
SAME_MEMBER(pixel_rule, key_count);

struct transform {
    hm_vector pivot;
    hm_flip flip;
    float scale_x, scale_y;
    float degrees;
};
SAME_SIZE(transform);
SAME_MEMBER(transform, pivot);
SAME_MEMBER(transform, flip);
SAME_MEMBER(transform, scale_x);
SAME_MEMBER(transform, scale_y);
SAME_MEMBER(transform, degrees);

struct island {
    hm_rect bounds;
    hm_point first;
    int64_t area;
};
SAME_SIZE(island);
SAME_MEMBER(island, bounds);
SAME_MEMBER(island, first);
SAME_MEMBER(island, area);

struct outline {
    const hm_point* points;
    size_t point_count;
    size_t island;
    bool is_hole;
};
SAME_SIZE(outline);
SAME_MEMBER(outline, points);
SAME_MEMBER(outline, point_count);
SAME_MEMBER(outline, island);
SAME_MEMBER(outline, is_hole);

struct contact {
    hm_point last_free;
    hm_point first_hit;
    hm_point pixel;
    float normal_x, normal_y;
};
SAME_SIZE(contact);
SAME_MEMBER(contact, last_free);
SAME_MEMBER(contact, first_hit);
SAME_MEMBER(contact, pixel);
SAME_MEMBER(contact, normal_x);
SAME_MEMBER(contact, normal_y);

struct slide_options {
    int32_t step_height;
    int32_t snap_distance;
};
SAME_SIZE(slide_options);
SAME_MEMBER(slide_options, step_height);
SAME_MEMBER(slide_options, snap_distance);

struct slide {
    hm_point position;
    bool blocked_x, blocked_y;
    bool on_ground;
    bool stuck;
};
SAME_SIZE(slide);
SAME_MEMBER(slide, position);
SAME_MEMBER(slide, blocked_x);
SAME_MEMBER(slide, blocked_y);
SAME_MEMBER(slide, on_ground);
SAME_MEMBER(slide, stuck);

struct sprite {
    const hm_mask* mask;
    int32_t x, y;
    uint32_t groups, hits;
};
SAME_SIZE(sprite);
SAME_MEMBER(sprite, mask);
SAME_MEMBER(sprite, x);
SAME_MEMBER(sprite, y);
SAME_MEMBER(sprite, groups);
SAME_MEMBER(sprite, hits);

struct pair {
    uint32_t first, second;
};
SAME_SIZE(pair);
SAME_MEMBER(pair, first);
SAME_MEMBER(pair, second);

struct map_layout {
    int32_t cell_width, cell_height;
    hm_rect grid;
    hm_rect extent;
};
SAME_SIZE(map_layout);
SAME_MEMBER(map_layout, cell_width);
SAME_MEMBER(map_layout, cell_height);
SAME_MEMBER(map_layout, grid);
SAME_MEMBER(map_layout, extent);

struct sides {
    hm_side left, top, right, bottom;
};
SAME_SIZE(sides);
SAME_MEMBER(sides, left);
SAME_MEMBER(sides, top);
SAME_MEMBER(sides, right);
SAME_MEMBER(sides, bottom);

struct animation_step {
    uint32_t frame;
    uint32_t duration;
};
SAME_SIZE(animation_step);
SAME_MEMBER(animation_step, frame);
SAME_MEMBER(animation_step, duration);

struct animation {
    const char* name;
    const hm_animation_step* steps;
    uint32_t step_count;
    bool loops;
};
SAME_SIZE(animation);
SAME_MEMBER(animation, name);
SAME_MEMBER(animation, steps);
SAME_MEMBER(animation, step_count);
SAME_MEMBER(animation, loops);

_Static_assert(HM_OK == 0, "");
_Static_assert(HM_ERROR_INVALID_ARGUMENT == 1, "");
_Static_assert(HM_ERROR_OUT_OF_MEMORY == 2, "");
_Static_assert(HM_ERROR_TOO_LARGE == 3, "");
_Static_assert(HM_ERROR_FILE_NOT_FOUND == 4, "");
_Static_assert(HM_ERROR_CANNOT_READ == 5, "");
_Static_assert(HM_ERROR_NOT_A_MASK_FILE == 6, "");
_Static_assert(HM_ERROR_NEWER_VERSION == 7, "");
_Static_assert(HM_ERROR_DAMAGED == 8, "");
_Static_assert(HM_FLIP_NONE == 0, "");
_Static_assert(HM_FLIP_X == 1, "");
_Static_assert(HM_FLIP_Y == 2, "");
_Static_assert(HM_TURN_180 == 3, "");
_Static_assert(HM_FLIP_DIAGONAL == 4, "");
_Static_assert(HM_TURN_90 == 5, "");
_Static_assert(HM_TURN_270 == 6, "");
_Static_assert(HM_FLIP_ANTIDIAGONAL == 7, "");
_Static_assert(HM_RGBA == 0, "");
_Static_assert(HM_BGRA == 1, "");
_Static_assert(HM_OUTSIDE_EMPTY == 0, "");
_Static_assert(HM_OUTSIDE_SOLID == 1, "");
_Static_assert(HM_CONNECT_4 == 4, "");
_Static_assert(HM_CONNECT_8 == 8, "");
_Static_assert(HM_SIDE_OPEN == 0, "");
_Static_assert(HM_SIDE_SOLID == 1, "");
_Static_assert(HM_SIDE_WRAP == 2, "");
_Static_assert(HM_MAX_SIDE == 32767, "");
_Static_assert(HM_MAX_CELLS == 268435456, "");
_Static_assert(HM_TILE_FLIP_X == UINT32_C(0x80000000), "");
_Static_assert(HM_TILE_FLIP_Y == UINT32_C(0x40000000), "");
_Static_assert(HM_TILE_FLIP_DIAGONAL == UINT32_C(0x20000000), "");
_Static_assert(HM_NO_TILE == UINT32_C(0xFFFFFFFF), "");
_Static_assert(HM_FORMAT_VERSION == 1, "");
_Static_assert(HM_NO_INDEX == UINT32_C(0xFFFFFFFF), "");

const char* hm_status_message(hm_status status);
const char* hm_version(void);
int32_t hm_to_pixel(double coordinate);
void hm_allow_vector_code(bool allow);
const char* hm_kernel_name(void);
hm_status hm_bitmap_create(int32_t width, int32_t height, hm_bitmap** out);
hm_status hm_bitmap_clone(const hm_bitmap* bitmap, hm_bitmap** out);
hm_status hm_bitmap_from_bytes(const uint8_t* pixels, int32_t width, int32_t height, size_t stride,
                               hm_bitmap** out);
hm_status hm_bitmap_from_bits(const uint8_t* bits, int32_t width, int32_t height, size_t stride,
                              hm_bitmap** out);
hm_status hm_bitmap_from_pixels(const hm_image* image, const hm_pixel_rule* rule, hm_bitmap** out);
hm_status hm_bitmap_from_threshold(const hm_image* image, const hm_image* other, uint32_t color,
                                   uint32_t tolerance, hm_bitmap** out);
void hm_bitmap_free(hm_bitmap* bitmap);
int32_t hm_bitmap_width(const hm_bitmap* bitmap);
int32_t hm_bitmap_height(const hm_bitmap* bitmap);
bool hm_bitmap_get(const hm_bitmap* bitmap, int32_t x, int32_t y);
int64_t hm_bitmap_count(const hm_bitmap* bitmap);
hm_rect hm_bitmap_bounds(const hm_bitmap* bitmap);
bool hm_bitmap_centroid(const hm_bitmap* bitmap, hm_vector* out);
double hm_bitmap_angle(const hm_bitmap* bitmap);
bool hm_bitmap_equal(const hm_bitmap* a, const hm_bitmap* b);
uint64_t hm_bitmap_hash(const hm_bitmap* bitmap);
const uint64_t* hm_bitmap_row(const hm_bitmap* bitmap, int32_t y);
void hm_bitmap_to_bytes(const hm_bitmap* bitmap, uint8_t* out, size_t stride);
void hm_bitmap_to_bits(const hm_bitmap* bitmap, uint8_t* out, size_t stride);
void hm_bitmap_to_pixels(const hm_bitmap* bitmap, void* out, size_t stride, uint32_t solid, uint32_t empty);
void hm_bitmap_set(hm_bitmap* bitmap, int32_t x, int32_t y, bool solid);
void hm_bitmap_fill(hm_bitmap* bitmap, hm_rect area, bool solid);
void hm_bitmap_invert(hm_bitmap* bitmap);
void hm_bitmap_draw(hm_bitmap* bitmap, const hm_bitmap* other, int32_t x, int32_t y);
void hm_bitmap_erase(hm_bitmap* bitmap, const hm_bitmap* other, int32_t x, int32_t y);
void hm_bitmap_intersect(hm_bitmap* bitmap, const hm_bitmap* other, int32_t x, int32_t y);
hm_status hm_bitmap_grow(hm_bitmap* bitmap, int32_t radius);
hm_status hm_bitmap_shrink(hm_bitmap* bitmap, int32_t radius, hm_outside outside);
hm_status hm_bitmap_despeckle(hm_bitmap* bitmap, int64_t size);
hm_status hm_bitmap_fill_holes(hm_bitmap* bitmap, int64_t size);
hm_status hm_bitmap_cropped(const hm_bitmap* bitmap, hm_rect area, hm_bitmap** out);
hm_status hm_bitmap_flipped(const hm_bitmap* bitmap, hm_flip flip, hm_bitmap** out);
hm_status hm_bitmap_scaled(const hm_bitmap* bitmap, int32_t width, int32_t height, hm_bitmap** out);
hm_status hm_bitmap_transformed(const hm_bitmap* bitmap, const hm_transform* transform, hm_bitmap** out,
                                hm_point* offset);
hm_status hm_bitmap_convolve(const hm_bitmap* a, const hm_bitmap* b, hm_bitmap** out);
hm_status hm_bitmap_region(const hm_bitmap* bitmap, int32_t x, int32_t y, hm_connectivity connectivity,
                           hm_bitmap** out);
hm_status hm_bitmap_islands(const hm_bitmap* bitmap, hm_connectivity connectivity, hm_islands** out);
size_t hm_islands_count(const hm_islands* islands);
const hm_island* hm_islands_data(const hm_islands* islands);
hm_status hm_islands_bitmap(const hm_islands* islands, size_t index, hm_bitmap** out);
void hm_islands_free(hm_islands* islands);
hm_status hm_bitmap_outlines(const hm_bitmap* bitmap, hm_connectivity connectivity, hm_outlines** out);
hm_status hm_bitmap_border_pixels(const hm_bitmap* bitmap, hm_outlines** out);
size_t hm_outlines_count(const hm_outlines* outlines);
const hm_outline* hm_outlines_data(const hm_outlines* outlines);
void hm_outlines_free(hm_outlines* outlines);
hm_status hm_mask_from_bytes(const uint8_t* pixels, int32_t width, int32_t height, size_t stride,
                             hm_mask** out);
hm_status hm_mask_from_pixels(const hm_image* image, const hm_pixel_rule* rule, hm_mask** out);
hm_status hm_mask_from_bitmap(const hm_bitmap* bitmap, hm_mask** out);
hm_status hm_mask_clone(const hm_mask* mask, hm_mask** out);
hm_status hm_mask_transformed(const hm_mask* mask, const hm_transform* transform, hm_mask** out,
                              hm_point* offset);
void hm_mask_free(hm_mask* mask);
int32_t hm_mask_width(const hm_mask* mask);
int32_t hm_mask_height(const hm_mask* mask);
int64_t hm_mask_count(const hm_mask* mask);
hm_rect hm_mask_bounds(const hm_mask* mask);
bool hm_mask_get(const hm_mask* mask, int32_t x, int32_t y);
void hm_mask_to_bytes(const hm_mask* mask, uint8_t* out, size_t stride);
hm_status hm_mask_to_bitmap(const hm_mask* mask, hm_bitmap** out);
bool hm_overlap(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy);
bool hm_overlap_rect(const hm_mask* mask, hm_rect rect);
int64_t hm_overlap_area(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy);
bool hm_overlap_point(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy, hm_point* out);
bool hm_overlap_normal(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy, hm_vector* out);
hm_status hm_overlap_bitmap(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy, hm_bitmap** out);
bool hm_sweep(const hm_mask* a, const hm_mask* b, hm_point from, hm_point to, hm_contact* out);
bool hm_raycast(const hm_mask* mask, hm_point from, hm_point to, hm_contact* out);
bool hm_push_out(const hm_mask* a, const hm_mask* b, hm_point at, int32_t limit, hm_point* out);
bool hm_move_and_slide(const hm_mask* a, const hm_mask* b, hm_point from, hm_point to,
                       const hm_slide_options* options, hm_slide* out);
hm_status hm_crowd_create(hm_crowd** out);
void hm_crowd_free(hm_crowd* crowd);
hm_status hm_crowd_find_hits(hm_crowd* crowd, const hm_sprite* sprites, size_t sprite_count,
                             const hm_pair** out, size_t* pair_count);
hm_status hm_map_create(const hm_map_layout* layout, const hm_mask* const* tile_set, size_t tile_set_size,
                        const uint32_t* tiles, hm_map** out);
hm_status hm_map_clone(const hm_map* map, hm_map** out);
void hm_map_free(hm_map* map);
hm_map_layout hm_map_get_layout(const hm_map* map);
hm_rect hm_map_extent(const hm_map* map);
hm_rect hm_map_bounds(const hm_map* map);
hm_sides hm_map_sides(const hm_map* map);
const hm_mask* hm_map_cell(const hm_map* map, int32_t column, int32_t row);
bool hm_map_get(const hm_map* map, int32_t x, int32_t y);
void hm_map_to_bytes(const hm_map* map, hm_rect area, uint8_t* out, size_t stride);
hm_status hm_map_to_bitmap(const hm_map* map, hm_rect area, hm_bitmap** out);
bool hm_map_overlap_rect(const hm_map* map, hm_rect rect);
bool hm_map_overlap(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y);
int64_t hm_map_overlap_area(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y);
bool hm_map_overlap_point(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y, hm_point* out);
bool hm_map_overlap_normal(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y, hm_vector* out);
bool hm_map_sweep(const hm_map* map, const hm_mask* mask, hm_point from, hm_point to, hm_contact* out);
bool hm_map_raycast(const hm_map* map, hm_point from, hm_point to, hm_contact* out);
bool hm_map_push_out(const hm_map* map, const hm_mask* mask, hm_point at, int32_t limit, hm_point* out);
bool hm_map_move_and_slide(const hm_map* map, const hm_mask* mask, hm_point from, hm_point to,
                           const hm_slide_options* options, hm_slide* out);
bool hm_map_find_free(const hm_map* map, const hm_mask* mask, hm_rect area, int32_t margin, uint64_t seed,
                      hm_point* out);
hm_status hm_map_free_positions(const hm_map* map, const hm_mask* mask, hm_rect area, int32_t margin,
                                hm_bitmap** out);
hm_status hm_map_set_sides(hm_map* map, hm_sides sides);
hm_status hm_map_carve(hm_map* map, const hm_mask* mask, int32_t x, int32_t y);
hm_status hm_map_stamp(hm_map* map, const hm_mask* mask, int32_t x, int32_t y);
hm_status hm_map_set_cell(hm_map* map, int32_t column, int32_t row, const hm_mask* mask, hm_flip flip);
hm_status hm_file_open(const char* path, hm_file** out);
hm_status hm_file_load(const void* bytes, size_t size, hm_file** out);
void hm_file_free(hm_file* file);
uint32_t hm_file_format_version(const void* bytes, size_t size);
uint32_t hm_file_layer_count(const hm_file* file);
const char* hm_file_layer_name(const hm_file* file, uint32_t layer);
uint32_t hm_file_layer_color(const hm_file* file, uint32_t layer);
uint32_t hm_file_sheet_count(const hm_file* file);
const char* hm_file_sheet_name(const hm_file* file, uint32_t sheet);
uint32_t hm_file_frame_count(const hm_file* file, uint32_t sheet);
const char* hm_file_frame_name(const hm_file* file, uint32_t sheet, uint32_t frame);
hm_vector hm_file_frame_pivot(const hm_file* file, uint32_t sheet, uint32_t frame);
uint32_t hm_file_frame_duration(const hm_file* file, uint32_t sheet, uint32_t frame);
const hm_mask* hm_file_mask(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer);
uint32_t hm_file_animation_count(const hm_file* file, uint32_t sheet);
const hm_animation* hm_file_animation(const hm_file* file, uint32_t sheet, uint32_t animation);
uint32_t hm_animation_frame_at(const hm_animation* animation, uint64_t milliseconds);
uint32_t hm_file_map_count(const hm_file* file);
const char* hm_file_map_name(const hm_file* file, uint32_t map);
const hm_map* hm_file_map(const hm_file* file, uint32_t map, uint32_t layer);
uint32_t hm_file_find_layer(const hm_file* file, const char* name);
uint32_t hm_file_find_sheet(const hm_file* file, const char* name);
uint32_t hm_file_find_frame(const hm_file* file, uint32_t sheet, const char* name);
uint32_t hm_file_find_animation(const hm_file* file, uint32_t sheet, const char* name);
uint32_t hm_file_find_map(const hm_file* file, const char* name);
hm_status hm_writer_create(hm_writer** out);
void hm_writer_free(hm_writer* writer);
hm_status hm_writer_add_layer(hm_writer* writer, const char* name, uint32_t color);
hm_status hm_writer_add_sheet(hm_writer* writer, const char* name);
hm_status hm_writer_add_frame(hm_writer* writer, const char* name, const hm_bitmap* const* layers,
                              size_t layer_count, hm_vector pivot, uint32_t duration);
hm_status hm_writer_add_animation(hm_writer* writer, const hm_animation* animation);
hm_status hm_writer_add_map(hm_writer* writer, const char* name, const hm_map* const* layers,
                            size_t layer_count);
hm_status hm_writer_bytes(hm_writer* writer, const uint8_t** out, size_t* size);
