/* What a file says of a character: masks that reach past their frame, shapes, named points, and hits between
   frames that stand on their pivots. An index out of range gives NULL, 0 or false. */
#pragma once

#include "file.h"

/* ---- One frame. Places count from its top-left corner. ---- */

/* hm_file_mask gives the part inside the frame. This gives all of it, and where its top-left corner lies from
   the frame's; for a mask that stays inside, the same mask and (0, 0). */
HM_API const hm_mask* hm_file_whole_mask(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer,
                                         hm_point* offset);

/* A file may have kinds that this version does not know. */
typedef enum hm_shape_kind {
    HM_SHAPE_BOX = 0,
    HM_SHAPE_CIRCLE = 1, /* its bounds are a square */
    HM_SHAPE_CAPSULE = 2 /* the shorter sides of its bounds are half circles */
} hm_shape_kind;

/* A shape as the designer made it, for an engine's own physics. The mask has its pixels already. */
typedef struct hm_shape {
    uint32_t size; /* sizeof(hm_shape) */
    uint32_t kind; /* an hm_shape_kind */
    const char* name;
    hm_rect bounds;
} hm_shape;

HM_API uint32_t hm_file_shape_count(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer);
HM_API bool hm_file_shape(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer, uint32_t index,
                          hm_shape* out);

/* A place with a name and no area, such as a muzzle or a hand. */
typedef struct hm_named_point {
    uint32_t size; /* sizeof(hm_named_point) */
    hm_vector at;
    const char* name;
} hm_named_point;

HM_API uint32_t hm_file_point_count(const hm_file* file, uint32_t sheet, uint32_t frame);
HM_API bool hm_file_point(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t index,
                          hm_named_point* out);

/* ---- A frame in the world. These use whole masks, and their results are in the world's pixels. ---- */

typedef struct hm_character {
    uint32_t size; /* sizeof(hm_character) */
    const hm_file* file;
    uint32_t sheet, frame;
    hm_point at;   /* where its pivot is. One between two pixel corners counts as at the nearer, halves up */
    uint32_t flip; /* an hm_flip, about the pivot: HM_FLIP_X faces the other way */
    float degrees; /* then turned clockwise about the pivot */
} hm_character;

/* Whether this layer of a overlaps that layer of b. The two may come from different files. */
HM_API bool hm_character_hits(const hm_character* a, uint32_t a_layer, const hm_character* b,
                              uint32_t b_layer);
/* The same, with the topmost shared pixel, and of those the leftmost. */
HM_API bool hm_character_hit_point(const hm_character* a, uint32_t a_layer, const hm_character* b,
                                   uint32_t b_layer, hm_point* out);
HM_API bool hm_character_hits_map(const hm_character* character, uint32_t layer, const hm_map* map);
/* A rectangle around the layer's solid pixels: the smallest, unless the character is turned by other than
   quarters. All zeroes if there are none. */
HM_API hm_rect hm_character_bounds(const hm_character* character, uint32_t layer);
/* The first point of that name, flipped and turned with the frame. */
HM_API bool hm_character_point(const hm_character* character, const char* name, hm_vector* out);
/* Where to draw the frame: its top-left corner, before it is flipped and turned about the pivot. */
HM_API hm_point hm_character_corner(const hm_character* character);

/* ---- Writing. Each is about the latest sheet's latest frame, and layers are given in rising order. ---- */

/* Once for a layer whose mask leaves the frame. `offset` is at most HM_MAX_SIDE from 0 along each axis. */
HM_API hm_status hm_writer_set_whole_mask(hm_writer* writer, uint32_t layer, const hm_bitmap* bitmap,
                                          hm_point offset);
HM_API hm_status hm_writer_add_shape(hm_writer* writer, uint32_t layer, const hm_shape* shape);
HM_API hm_status hm_writer_add_point(hm_writer* writer, const char* name, hm_vector at);
