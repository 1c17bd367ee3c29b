/* Reading and writing .hitmask files. Paths and names are UTF-8. */
#pragma once

#include "move.h"

/* The newest version of the format that this library reads, and the one that it writes. */
#define HM_FORMAT_VERSION 1

typedef struct hm_animation_step {
    uint32_t frame;
    uint32_t duration; /* milliseconds */
} hm_animation_step;

typedef struct hm_animation {
    const char* name;
    const hm_animation_step* steps;
    uint32_t step_count;
    bool loops;
} hm_animation;

/* What the designer said of a tile or an object. Its class goes by the name "class". */
typedef struct hm_property {
    const char* name;
    const char* text;
} hm_property;

typedef struct hm_tile {
    uint32_t size; /* sizeof(hm_tile) */
    uint32_t sheet, frame;
    hm_point cell; /* the column and row that hold the pixel, as hm_map_cell counts them */
} hm_tile;

/* ---- Reading. What a file hands out lives as long as it does. An index out of range gives NULL or 0. */

typedef struct hm_file hm_file;

HM_API hm_status hm_file_open(const char* path, hm_file** out);
/* Keeps no pointer to the bytes. */
HM_API hm_status hm_file_load(const void* bytes, size_t size, hm_file** out);
HM_API void hm_file_free(hm_file* file);
/* The format version that a file's first 12 bytes declare, or 0 if they do not start a mask file. */
HM_API uint32_t hm_file_format_version(const void* bytes, size_t size);

HM_API uint32_t hm_file_layer_count(const hm_file* file);
HM_API const char* hm_file_layer_name(const hm_file* file, uint32_t layer);
/* 0xRRGGBB */
HM_API uint32_t hm_file_layer_color(const hm_file* file, uint32_t layer);
/* An hm_role, as hm_obstacle takes it; solid unless the file says otherwise. */
HM_API uint32_t hm_file_layer_role(const hm_file* file, uint32_t layer);

HM_API uint32_t hm_file_sheet_count(const hm_file* file);
HM_API const char* hm_file_sheet_name(const hm_file* file, uint32_t sheet);

HM_API uint32_t hm_file_frame_count(const hm_file* file, uint32_t sheet);
HM_API const char* hm_file_frame_name(const hm_file* file, uint32_t sheet, uint32_t frame);
/* In pixels from the frame's top-left corner. */
HM_API hm_vector hm_file_frame_pivot(const hm_file* file, uint32_t sheet, uint32_t frame);
/* In milliseconds; 0 if the source gave none. */
HM_API uint32_t hm_file_frame_duration(const hm_file* file, uint32_t sheet, uint32_t frame);
HM_API const hm_mask* hm_file_mask(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer);
/* The text of the first property of that name; NULL if the frame has none. */
HM_API const char* hm_file_frame_property(const hm_file* file, uint32_t sheet, uint32_t frame,
                                          const char* name);
/* All of them, in the order in which they were written. */
HM_API const hm_property* hm_file_frame_properties(const hm_file* file, uint32_t sheet, uint32_t frame,
                                                   size_t* count);

HM_API uint32_t hm_file_animation_count(const hm_file* file, uint32_t sheet);
HM_API const hm_animation* hm_file_animation(const hm_file* file, uint32_t sheet, uint32_t animation);
/* The frame that shows so long after the start; HM_NO_INDEX if there are no steps. An animation that does not
   loop stays on its last frame. */
HM_API uint32_t hm_animation_frame_at(const hm_animation* animation, uint64_t milliseconds);

HM_API uint32_t hm_file_map_count(const hm_file* file);
HM_API const char* hm_file_map_name(const hm_file* file, uint32_t map);
/* A file's map is constant. To change it, take a copy with hm_map_clone. Its sides are open unless the file
   says otherwise. */
HM_API const hm_map* hm_file_map(const hm_file* file, uint32_t map, uint32_t layer);
/* Where the map's pixel (0, 0) lies in its world; (0, 0) unless the file says otherwise. */
HM_API hm_point hm_file_map_place(const hm_file* file, uint32_t map);

/* These two need a file that keeps its tiles. (x, y) is in the map's own pixels. Beyond a wrapping side lies
   what is repeated there, and beyond a solid side nothing. */
/* The topmost tile that makes this pixel of the map solid on this layer. */
HM_API bool hm_file_tile_at(const hm_file* file, uint32_t map, uint32_t layer, int32_t x, int32_t y,
                            hm_tile* out);
/* A property of the topmost thing that does, be it a tile, an object or an IntGrid value: its own, or else
   its frame's. NULL if it has none of that name, whatever lies under it. */
HM_API const char* hm_file_property_at(const hm_file* file, uint32_t map, uint32_t layer, int32_t x,
                                       int32_t y, const char* name);

/* The first of that name, or HM_NO_INDEX. */
HM_API uint32_t hm_file_find_layer(const hm_file* file, const char* name);
HM_API uint32_t hm_file_find_sheet(const hm_file* file, const char* name);
HM_API uint32_t hm_file_find_frame(const hm_file* file, uint32_t sheet, const char* name);
HM_API uint32_t hm_file_find_animation(const hm_file* file, uint32_t sheet, const char* name);
HM_API uint32_t hm_file_find_map(const hm_file* file, const char* name);

/* ---- Writing. Equal masks are stored once, and the same calls give the same bytes. ---- */

typedef struct hm_writer hm_writer;

/* Where some of a map's pixels came from. In an array, the first element's `size` is the stride. */
typedef struct hm_origin {
    uint32_t size;         /* sizeof(hm_origin) */
    uint32_t sheet, frame; /* the sheet is HM_NO_INDEX for what is no tile: an object or an IntGrid value */
    const hm_property* properties; /* its own, which win over its frame's */
    size_t property_count;
} hm_origin;

/* One piece on top of another pile. In an array, the first element's `size` is the stride. */
typedef struct hm_pile {
    uint32_t size;          /* sizeof(hm_pile) */
    uint32_t below;         /* the number of an earlier pile, or 0 for none */
    uint32_t origin;        /* an index into the origins */
    const hm_bitmap* piece; /* exactly of the cell's size */
} hm_pile;

/* What lies where on one layer of a map. Piles are numbered from 1: pile k is piles[k - 1]. */
typedef struct hm_piles {
    uint32_t size;         /* sizeof(hm_piles) */
    hm_rect grid;          /* in that layer's cells */
    const uint32_t* cells; /* row by row: the number of a pile, or 0 for none */
    const hm_pile* piles;
    size_t pile_count;
    const hm_origin* origins;
    size_t origin_count;
} hm_piles;

HM_API hm_status hm_writer_create(hm_writer** out);
HM_API void hm_writer_free(hm_writer* writer);
/* All layers come before the first frame or map. */
HM_API hm_status hm_writer_add_layer(hm_writer* writer, const char* name, uint32_t color);
/* Of the latest layer: an hm_role. */
HM_API hm_status hm_writer_set_layer_role(hm_writer* writer, uint32_t role);
HM_API hm_status hm_writer_add_sheet(hm_writer* writer, const char* name);
/* Adds to the latest sheet. There is one bitmap for each layer, and all are of one size. */
HM_API hm_status hm_writer_add_frame(hm_writer* writer, const char* name, const hm_bitmap* const* layers,
                                     size_t layer_count, hm_vector pivot, uint32_t duration);
/* Adds to the latest sheet's latest frame. */
HM_API hm_status hm_writer_add_frame_property(hm_writer* writer, const char* name, const char* text);
/* Adds to the latest sheet, after the frames that it names. */
HM_API hm_status hm_writer_add_animation(hm_writer* writer, const hm_animation* animation);
/* There is one map for each layer. Their sides are stored only by hm_writer_set_map_sides. */
HM_API hm_status hm_writer_add_map(hm_writer* writer, const char* name, const hm_map* const* layers,
                                   size_t layer_count);
/* These three are about the latest map. */
HM_API hm_status hm_writer_set_map_place(hm_writer* writer, hm_point place);
HM_API hm_status hm_writer_set_map_sides(hm_writer* writer, uint32_t layer, hm_sides sides);
/* Once for a layer, after the frames that it names. Piles and origins that no cell shows are left out. */
HM_API hm_status hm_writer_add_map_piles(hm_writer* writer, uint32_t layer, const hm_piles* piles);
/* The whole file. The bytes last until the next call on this writer. */
HM_API hm_status hm_writer_bytes(hm_writer* writer, const uint8_t** out, size_t* size);
