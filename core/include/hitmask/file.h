/* Reading and writing .hitmask files. Paths and names are UTF-8. */
#pragma once

#include "map.h"

/* The newest version of the format that this library reads, and the one that it writes. */
#define HM_FORMAT_VERSION 1

/* What a search by name gives when nothing has that name. It is out of range for every list. */
#define HM_NO_INDEX UINT32_C(0xFFFFFFFF)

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

/* ---- Reading. What a file hands out lives until hm_file_free. An index out of range gives NULL or 0. ----
 */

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

HM_API uint32_t hm_file_sheet_count(const hm_file* file);
HM_API const char* hm_file_sheet_name(const hm_file* file, uint32_t sheet);

HM_API uint32_t hm_file_frame_count(const hm_file* file, uint32_t sheet);
HM_API const char* hm_file_frame_name(const hm_file* file, uint32_t sheet, uint32_t frame);
/* In pixels from the frame's top-left corner. */
HM_API hm_vector hm_file_frame_pivot(const hm_file* file, uint32_t sheet, uint32_t frame);
/* In milliseconds; 0 if the source gave none. */
HM_API uint32_t hm_file_frame_duration(const hm_file* file, uint32_t sheet, uint32_t frame);
HM_API const hm_mask* hm_file_mask(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer);

HM_API uint32_t hm_file_animation_count(const hm_file* file, uint32_t sheet);
HM_API const hm_animation* hm_file_animation(const hm_file* file, uint32_t sheet, uint32_t animation);
/* The frame that shows so long after the start; HM_NO_INDEX if there are no steps. An animation that does not
   loop stays on its last frame. */
HM_API uint32_t hm_animation_frame_at(const hm_animation* animation, uint64_t milliseconds);

HM_API uint32_t hm_file_map_count(const hm_file* file);
HM_API const char* hm_file_map_name(const hm_file* file, uint32_t map);
/* A file's map is constant, with open sides. To change it, take a copy with hm_map_clone. */
HM_API const hm_map* hm_file_map(const hm_file* file, uint32_t map, uint32_t layer);

/* The first of that name, or HM_NO_INDEX. */
HM_API uint32_t hm_file_find_layer(const hm_file* file, const char* name);
HM_API uint32_t hm_file_find_sheet(const hm_file* file, const char* name);
HM_API uint32_t hm_file_find_frame(const hm_file* file, uint32_t sheet, const char* name);
HM_API uint32_t hm_file_find_animation(const hm_file* file, uint32_t sheet, const char* name);
HM_API uint32_t hm_file_find_map(const hm_file* file, const char* name);

/* ---- Writing. Equal masks are stored once, and the same calls give the same bytes. ---- */

typedef struct hm_writer hm_writer;

HM_API hm_status hm_writer_create(hm_writer** out);
HM_API void hm_writer_free(hm_writer* writer);
/* All layers come before the first frame or map. */
HM_API hm_status hm_writer_add_layer(hm_writer* writer, const char* name, uint32_t color);
HM_API hm_status hm_writer_add_sheet(hm_writer* writer, const char* name);
/* Adds to the latest sheet. There is one bitmap for each layer, and all are of one size. */
HM_API hm_status hm_writer_add_frame(hm_writer* writer, const char* name, const hm_bitmap* const* layers,
                                     size_t layer_count, hm_vector pivot, uint32_t duration);
/* Adds to the latest sheet, after the frames that it names. */
HM_API hm_status hm_writer_add_animation(hm_writer* writer, const hm_animation* animation);
/* There is one map for each layer. Their sides are not stored. */
HM_API hm_status hm_writer_add_map(hm_writer* writer, const char* name, const hm_map* const* layers,
                                   size_t layer_count);
/* The whole file. The bytes last until the next call on this writer. */
HM_API hm_status hm_writer_bytes(hm_writer* writer, const uint8_t** out, size_t* size);
