/* What release 2 added to the C interface. This compiles only while every function, member and constant is as
 * it was. A structure that starts with its `size` may gain members at its end. */
#include <hitmask/hitmask.h>

/* Only pointers to the same type can be subtracted. */
#define SAME_MEMBER(type, member)                                                                            \
    _Static_assert(offsetof(hm_##type, member) == offsetof(struct type, member) &&                           \
                       _Generic(&((hm_##type*)0)->member - &((struct type*)0)->member, ptrdiff_t : 1),       \
                   #member)
#define SAME_SIZE(type) _Static_assert(sizeof(hm_##type) == sizeof(struct type), #type)

struct allocator {
    uint32_t size;
    void* (*allocate)(void* context, size_t size, size_t alignment);
    void (*release)(void* context, void* block, size_t size, size_t alignment);
    void* context;
};
SAME_MEMBER(allocator, size);
SAME_MEMBER(allocator, allocate);
SAME_MEMBER(allocator, release);
SAME_MEMBER(allocator, context);

struct pair_test {
    uint32_t size;
    int32_t dx, dy;
    const hm_mask *a, *b;
};
SAME_MEMBER(pair_test, size);
SAME_MEMBER(pair_test, dx);
SAME_MEMBER(pair_test, dy);
SAME_MEMBER(pair_test, a);
SAME_MEMBER(pair_test, b);

struct obstacle {
    uint32_t size;
    uint32_t role;
    const hm_map* map;
    const hm_mask* mask;
    hm_point at;
};
SAME_MEMBER(obstacle, size);
SAME_MEMBER(obstacle, role);
SAME_MEMBER(obstacle, map);
SAME_MEMBER(obstacle, mask);
SAME_MEMBER(obstacle, at);

struct touch {
    uint32_t size;
    bool touched;
    bool touching;
    hm_point pixel;
};
SAME_MEMBER(touch, size);
SAME_MEMBER(touch, touched);
SAME_MEMBER(touch, touching);
SAME_MEMBER(touch, pixel);

struct move_options {
    uint32_t size;
    int32_t step_height;
    int32_t snap_distance;
    int32_t corner_nudge;
    uint32_t drop_through;
    hm_touch* touches;
};
SAME_MEMBER(move_options, size);
SAME_MEMBER(move_options, step_height);
SAME_MEMBER(move_options, snap_distance);
SAME_MEMBER(move_options, corner_nudge);
SAME_MEMBER(move_options, drop_through);
SAME_MEMBER(move_options, touches);

struct move_result {
    uint32_t size;
    hm_point position;
    uint32_t ground;
    hm_point ground_pixel;
    hm_vector ground_normal;
    uint32_t blocker_x;
    hm_point blocker_x_pixel;
    uint32_t blocker_y;
    hm_point blocker_y_pixel;
    bool blocked_x, blocked_y;
    bool stuck;
    uint64_t touched;
    uint64_t touching;
};
SAME_MEMBER(move_result, size);
SAME_MEMBER(move_result, position);
SAME_MEMBER(move_result, ground);
SAME_MEMBER(move_result, ground_pixel);
SAME_MEMBER(move_result, ground_normal);
SAME_MEMBER(move_result, blocker_x);
SAME_MEMBER(move_result, blocker_x_pixel);
SAME_MEMBER(move_result, blocker_y);
SAME_MEMBER(move_result, blocker_y_pixel);
SAME_MEMBER(move_result, blocked_x);
SAME_MEMBER(move_result, blocked_y);
SAME_MEMBER(move_result, stuck);
SAME_MEMBER(move_result, touched);
SAME_MEMBER(move_result, touching);

struct property {
    const char* name;
    const char* text;
};
SAME_SIZE(property);
SAME_MEMBER(property, name);
SAME_MEMBER(property, text);

struct tile {
    uint32_t size;
    uint32_t sheet, frame;
    hm_point cell;
};
SAME_MEMBER(tile, size);
SAME_MEMBER(tile, sheet);
SAME_MEMBER(tile, frame);
SAME_MEMBER(tile, cell);

struct origin {
    uint32_t size;
    uint32_t sheet, frame;
    const hm_property* properties;
    size_t property_count;
};
SAME_MEMBER(origin, size);
SAME_MEMBER(origin, sheet);
SAME_MEMBER(origin, frame);
SAME_MEMBER(origin, properties);
SAME_MEMBER(origin, property_count);

struct pile {
    uint32_t size;
    uint32_t below;
    uint32_t origin;
    const hm_bitmap* piece;
};
SAME_MEMBER(pile, size);
SAME_MEMBER(pile, below);
SAME_MEMBER(pile, origin);
SAME_MEMBER(pile, piece);

struct piles {
    uint32_t size;
    hm_rect grid;
    const uint32_t* cells;
    const hm_pile* piles;
    size_t pile_count;
    const hm_origin* origins;
    size_t origin_count;
};
SAME_MEMBER(piles, size);
SAME_MEMBER(piles, grid);
SAME_MEMBER(piles, cells);
SAME_MEMBER(piles, piles);
SAME_MEMBER(piles, pile_count);
SAME_MEMBER(piles, origins);
SAME_MEMBER(piles, origin_count);

struct shape {
    uint32_t size;
    uint32_t kind;
    const char* name;
    hm_rect bounds;
};
SAME_MEMBER(shape, size);
SAME_MEMBER(shape, kind);
SAME_MEMBER(shape, name);
SAME_MEMBER(shape, bounds);

struct named_point {
    uint32_t size;
    hm_vector at;
    const char* name;
};
SAME_MEMBER(named_point, size);
SAME_MEMBER(named_point, at);
SAME_MEMBER(named_point, name);

struct character {
    uint32_t size;
    const hm_file* file;
    uint32_t sheet, frame;
    hm_point at;
    uint32_t flip;
    float degrees;
};
SAME_MEMBER(character, size);
SAME_MEMBER(character, file);
SAME_MEMBER(character, sheet);
SAME_MEMBER(character, frame);
SAME_MEMBER(character, at);
SAME_MEMBER(character, flip);
SAME_MEMBER(character, degrees);

_Static_assert(HM_VERSION_MAJOR == 1 && HM_VERSION_MINOR >= 1 && HM_VERSION_PATCH >= 0, "");
_Static_assert((hm_role)0 == HM_ROLE_SOLID, "");
_Static_assert((hm_role)1 == HM_ROLE_ONE_WAY, "");
_Static_assert((hm_role)2 == HM_ROLE_SENSOR, "");
_Static_assert((hm_role)3 == HM_ROLE_LADDER, "");
_Static_assert((hm_shape_kind)0 == HM_SHAPE_BOX, "");
_Static_assert((hm_shape_kind)1 == HM_SHAPE_CIRCLE, "");
_Static_assert((hm_shape_kind)2 == HM_SHAPE_CAPSULE, "");

hm_status hm_set_allocator(const hm_allocator* allocator);
const char* hm_usable_kernel(size_t index);
bool hm_use_kernel(const char* name);
bool hm_overlap_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                            const hm_transform* transform);
bool hm_overlap_both_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                 const hm_transform* a_transform, const hm_transform* b_transform);
int64_t hm_overlap_area_both_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                         const hm_transform* a_transform, const hm_transform* b_transform);
bool hm_overlap_point_both_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                       const hm_transform* a_transform, const hm_transform* b_transform,
                                       hm_point* out);
size_t hm_overlap_pairs(const hm_pair_test* tests, size_t count, bool* hits);
size_t hm_overlap_sprites(const hm_sprite* one, const hm_sprite* others, size_t count, bool* hits);
hm_status hm_crowd_find_hits_transformed(hm_crowd* crowd, const hm_sprite* sprites,
                                         const hm_transform* const* transforms, size_t sprite_count,
                                         const hm_pair** out, size_t* pair_count);
bool hm_map_overlap_transformed(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y,
                                const hm_transform* transform);
int64_t hm_map_overlap_area_transformed(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y,
                                        const hm_transform* transform);
bool hm_map_overlap_point_transformed(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y,
                                      const hm_transform* transform, hm_point* out);
bool hm_move(const hm_obstacle* obstacles, size_t count, const hm_mask* body, hm_point from, hm_point to,
             const hm_move_options* options, hm_move_result* out);
bool hm_push_out_among(const hm_obstacle* obstacles, size_t count, const hm_mask* body, hm_point at,
                       int32_t limit, hm_point* out);
uint32_t hm_file_layer_role(const hm_file* file, uint32_t layer);
const char* hm_file_frame_property(const hm_file* file, uint32_t sheet, uint32_t frame, const char* name);
const hm_property* hm_file_frame_properties(const hm_file* file, uint32_t sheet, uint32_t frame,
                                            size_t* count);
hm_point hm_file_map_place(const hm_file* file, uint32_t map);
bool hm_file_tile_at(const hm_file* file, uint32_t map, uint32_t layer, int32_t x, int32_t y, hm_tile* out);
const char* hm_file_property_at(const hm_file* file, uint32_t map, uint32_t layer, int32_t x, int32_t y,
                                const char* name);
hm_status hm_writer_set_layer_role(hm_writer* writer, uint32_t role);
hm_status hm_writer_add_frame_property(hm_writer* writer, const char* name, const char* text);
hm_status hm_writer_set_map_place(hm_writer* writer, hm_point place);
hm_status hm_writer_set_map_sides(hm_writer* writer, uint32_t layer, hm_sides sides);
hm_status hm_writer_add_map_piles(hm_writer* writer, uint32_t layer, const hm_piles* piles);
const hm_mask* hm_file_whole_mask(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer,
                                  hm_point* offset);
uint32_t hm_file_shape_count(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer);
bool hm_file_shape(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer, uint32_t index,
                   hm_shape* out);
uint32_t hm_file_point_count(const hm_file* file, uint32_t sheet, uint32_t frame);
bool hm_file_point(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t index, hm_named_point* out);
bool hm_character_hits(const hm_character* a, uint32_t a_layer, const hm_character* b, uint32_t b_layer);
bool hm_character_hit_point(const hm_character* a, uint32_t a_layer, const hm_character* b, uint32_t b_layer,
                            hm_point* out);
bool hm_character_hits_map(const hm_character* character, uint32_t layer, const hm_map* map);
hm_rect hm_character_bounds(const hm_character* character, uint32_t layer);
bool hm_character_point(const hm_character* character, const char* name, hm_vector* out);
hm_point hm_character_corner(const hm_character* character);
hm_status hm_writer_set_whole_mask(hm_writer* writer, uint32_t layer, const hm_bitmap* bitmap,
                                   hm_point offset);
hm_status hm_writer_add_shape(hm_writer* writer, uint32_t layer, const hm_shape* shape);
hm_status hm_writer_add_point(hm_writer* writer, const char* name, hm_vector at);
