/* A map is a grid of cells that share equal masks. Positions are in the map's pixels. */
#pragma once

#include "mask.h"

typedef struct hm_map hm_map;

/* The most cells in a map's grid. */
#define HM_MAX_CELLS (UINT32_C(1) << 28)

/* A tile is an index into the tile set, alone or with any of these bits, which are Tiled's. */
#define HM_TILE_FLIP_X UINT32_C(0x80000000)
#define HM_TILE_FLIP_Y UINT32_C(0x40000000)
#define HM_TILE_FLIP_DIAGONAL UINT32_C(0x20000000)
/* An empty cell: -1 in a signed array. */
#define HM_NO_TILE UINT32_C(0xFFFFFFFF)

typedef struct hm_map_layout {
    int32_t cell_width, cell_height;
    hm_rect grid;   /* in cells; cell (0, 0) has its top-left corner at pixel (0, 0) */
    hm_rect extent; /* in pixels; all zeroes stand for the grid's own rectangle */
} hm_map_layout;

/* What lies beyond a side of the extent. Past a corner, a solid side wins. */
typedef enum hm_side {
    HM_SIDE_OPEN = 0,  /* nothing but the cells that overhang */
    HM_SIDE_SOLID = 1, /* solid without end */
    HM_SIDE_WRAP = 2   /* the extent, repeated without end */
} hm_side;

typedef struct hm_sides {
    hm_side left, top, right, bottom;
} hm_sides;

/* ---- Making and reading one ---- */

/* `tiles` has one entry for each cell of the grid, row by row, or is NULL for an empty map. A mask lies in
   its cell's top-left corner after flipping, and must fit. The map keeps no pointer to its input. */
HM_API hm_status hm_map_create(const hm_map_layout* layout, const hm_mask* const* tile_set,
                               size_t tile_set_size, const uint32_t* tiles, hm_map** out);
/* The copy shares its cells with the original until one of them is written, and may outlive it. */
HM_API hm_status hm_map_clone(const hm_map* map, hm_map** out);
HM_API void hm_map_free(hm_map* map);

HM_API hm_map_layout hm_map_get_layout(const hm_map* map);
/* The map's declared rectangle. */
HM_API hm_rect hm_map_extent(const hm_map* map);
/* Holds every stored solid pixel, which may overhang the extent. Carving does not shrink it. */
HM_API hm_rect hm_map_bounds(const hm_map* map);
HM_API hm_sides hm_map_sides(const hm_map* map);
/* A cell's mask, or NULL if nothing in it is solid. It lasts until the map is written or freed. */
HM_API const hm_mask* hm_map_cell(const hm_map* map, int32_t column, int32_t row);
/* The point test. */
HM_API bool hm_map_get(const hm_map* map, int32_t x, int32_t y);
/* These show what queries meet, solid and wrapping sides included. */
HM_API void hm_map_to_bytes(const hm_map* map, hm_rect area, uint8_t* out, size_t stride);
HM_API hm_status hm_map_to_bitmap(const hm_map* map, hm_rect area, hm_bitmap** out);

/* ---- Queries: as those on a pair, with the map as a and the mask as b ---- */

HM_API bool hm_map_overlap_rect(const hm_map* map, hm_rect rect);
HM_API bool hm_map_overlap(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y);
HM_API int64_t hm_map_overlap_area(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y);
HM_API bool hm_map_overlap_point(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y, hm_point* out);
HM_API bool hm_map_overlap_normal(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y,
                                  hm_vector* out);
/* With the mask's untransformed frame at (x, y). */
HM_API bool hm_map_overlap_transformed(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y,
                                       const hm_transform* transform);
HM_API int64_t hm_map_overlap_area_transformed(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y,
                                               const hm_transform* transform);
HM_API bool hm_map_overlap_point_transformed(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y,
                                             const hm_transform* transform, hm_point* out);
HM_API bool hm_map_sweep(const hm_map* map, const hm_mask* mask, hm_point from, hm_point to, hm_contact* out);
HM_API bool hm_map_raycast(const hm_map* map, hm_point from, hm_point to, hm_contact* out);
/* Where there is no room it searches all of the map within `limit`, in time that follows that area: about
   0.2 ms for each million pixels on a desktop processor, and up to 15 times that if all its sides wrap. */
HM_API bool hm_map_push_out(const hm_map* map, const hm_mask* mask, hm_point at, int32_t limit,
                            hm_point* out);
HM_API bool hm_map_move_and_slide(const hm_map* map, const hm_mask* mask, hm_point from, hm_point to,
                                  const hm_slide_options* options, hm_slide* out);

/* A position that keeps the mask's frame inside `area`, with no solid map pixel within `margin` pixels (along
   both axes) of a solid mask pixel. Each such position is equally likely, and the same seed gives the same
   answer everywhere. False only if there is none. A negative margin counts as 0. Where room is scarce it
   searches the whole area, at the same cost as hm_map_push_out. */
HM_API bool hm_map_find_free(const hm_map* map, const hm_mask* mask, hm_rect area, int32_t margin,
                             uint64_t seed, hm_point* out);
/* All those positions, as a bitmap of the area's size: pixel (x, y) stands for (area.x + x, area.y + y). */
HM_API hm_status hm_map_free_positions(const hm_map* map, const hm_mask* mask, hm_rect area, int32_t margin,
                                       hm_bitmap** out);

/* ---- Changes. Other uses of a changed tile stay as they are. ---- */

HM_API hm_status hm_map_set_sides(hm_map* map, hm_sides sides);
/* Takes the mask's solid pixels away, or adds them. Beyond a wrapping side this changes the pixels that are
   repeated there, and beyond a solid side nothing. The grid grows to hold what is stamped. */
HM_API hm_status hm_map_carve(hm_map* map, const hm_mask* mask, int32_t x, int32_t y);
HM_API hm_status hm_map_stamp(hm_map* map, const hm_mask* mask, int32_t x, int32_t y);
/* Replaces a cell with a copy of the mask, which must fit, or empties it if the mask is NULL. The grid grows
   to hold the cell, in constant time on average. */
HM_API hm_status hm_map_set_cell(hm_map* map, int32_t column, int32_t row, const hm_mask* mask, hm_flip flip);
