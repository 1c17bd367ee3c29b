/* A bitmap is a picture of solid and empty pixels that can be edited. Queries run on masks made from it. */
#pragma once

#include "base.h"

typedef struct hm_bitmap hm_bitmap;

/* ---- Making one ---- */

/* The order of a pixel's four bytes in memory. */
typedef enum hm_channel_order { HM_RGBA = 0, HM_BGRA = 1 } hm_channel_order;

typedef struct hm_image {
    const void* pixels;
    int32_t width, height;
    size_t stride; /* bytes from one row to the next */
    hm_channel_order order;
} hm_image;

/* A pixel is solid if it passes the alpha test and matches no key. All zeroes make every pixel solid. */
typedef struct hm_pixel_rule {
    bool use_alpha;
    uint8_t alpha_threshold; /* solid above this */
    uint8_t tolerance;       /* a key matches when no colour channel differs by more than this */
    const uint32_t* keys;    /* 0xRRGGBB; the top byte plays no part */
    size_t key_count;
} hm_pixel_rule;

/* All pixels empty. Sides run from 0 to HM_MAX_SIDE. */
HM_API hm_status hm_bitmap_create(int32_t width, int32_t height, hm_bitmap** out);
HM_API hm_status hm_bitmap_clone(const hm_bitmap* bitmap, hm_bitmap** out);
/* One byte a pixel; any value but 0 is solid. */
HM_API hm_status hm_bitmap_from_bytes(const uint8_t* pixels, int32_t width, int32_t height, size_t stride,
                                      hm_bitmap** out);
/* One bit a pixel: pixel x of a row is bit x % 8, counted from the lowest, of its byte x / 8. */
HM_API hm_status hm_bitmap_from_bits(const uint8_t* bits, int32_t width, int32_t height, size_t stride,
                                     hm_bitmap** out);
HM_API hm_status hm_bitmap_from_pixels(const hm_image* image, const hm_pixel_rule* rule, hm_bitmap** out);
/* Solid where the image is like `color` or, unless it is NULL, like the same pixel of `other`: where no
   colour channel differs by more than that channel of `tolerance`. Both values are 0xRRGGBB. */
HM_API hm_status hm_bitmap_from_threshold(const hm_image* image, const hm_image* other, uint32_t color,
                                          uint32_t tolerance, hm_bitmap** out);
HM_API void hm_bitmap_free(hm_bitmap* bitmap);

/* ---- Reading ---- */

HM_API int32_t hm_bitmap_width(const hm_bitmap* bitmap);
HM_API int32_t hm_bitmap_height(const hm_bitmap* bitmap);
/* False outside the bitmap. */
HM_API bool hm_bitmap_get(const hm_bitmap* bitmap, int32_t x, int32_t y);
HM_API int64_t hm_bitmap_count(const hm_bitmap* bitmap);
/* The smallest rectangle around the solid pixels; all zeroes if there are none. */
HM_API hm_rect hm_bitmap_bounds(const hm_bitmap* bitmap);
/* The mean of the solid pixels' centres; false if there are none. */
HM_API bool hm_bitmap_centroid(const hm_bitmap* bitmap, hm_vector* out);
/* The long axis in degrees clockwise from the x axis, above -90 and up to 90; 0 if there is none. */
HM_API double hm_bitmap_angle(const hm_bitmap* bitmap);
HM_API bool hm_bitmap_equal(const hm_bitmap* a, const hm_bitmap* b);
/* Of the size and the pixels. It is the same on every platform and in every version, so it can be stored. */
HM_API uint64_t hm_bitmap_hash(const hm_bitmap* bitmap);
/* The (width + 63) / 64 words of a row, or NULL if there is no such row. Pixel x is bit x % 64 of word
   x / 64, and bits past the width are 0. */
HM_API const uint64_t* hm_bitmap_row(const hm_bitmap* bitmap, int32_t y);
/* Writes 0 or 1 for each pixel. */
HM_API void hm_bitmap_to_bytes(const hm_bitmap* bitmap, uint8_t* out, size_t stride);
/* Writes (width + 7) / 8 bytes for each row. */
HM_API void hm_bitmap_to_bits(const hm_bitmap* bitmap, uint8_t* out, size_t stride);
/* Writes one of two 32-bit values for each pixel. The stride is in bytes. */
HM_API void hm_bitmap_to_pixels(const hm_bitmap* bitmap, void* out, size_t stride, uint32_t solid,
                                uint32_t empty);

/* ---- Drawing. Whatever falls outside the bitmap is left out, and `other` may be the bitmap itself. ---- */

HM_API void hm_bitmap_set(hm_bitmap* bitmap, int32_t x, int32_t y, bool solid);
HM_API void hm_bitmap_fill(hm_bitmap* bitmap, hm_rect area, bool solid);
HM_API void hm_bitmap_invert(hm_bitmap* bitmap);
/* With `other` at (x, y): add its solid pixels, take them away, or keep nothing else. */
HM_API void hm_bitmap_draw(hm_bitmap* bitmap, const hm_bitmap* other, int32_t x, int32_t y);
HM_API void hm_bitmap_erase(hm_bitmap* bitmap, const hm_bitmap* other, int32_t x, int32_t y);
HM_API void hm_bitmap_intersect(hm_bitmap* bitmap, const hm_bitmap* other, int32_t x, int32_t y);

/* ---- Cleaning up, in place ---- */

/* What lies around a bitmap. A tile that is shrunk with solid surroundings still meets its neighbours. */
typedef enum hm_outside { HM_OUTSIDE_EMPTY = 0, HM_OUTSIDE_SOLID = 1 } hm_outside;

/* By the disc dx * dx + dy * dy <= radius * radius, for a radius of 0 or more. The size stays. */
HM_API hm_status hm_bitmap_grow(hm_bitmap* bitmap, int32_t radius);
HM_API hm_status hm_bitmap_shrink(hm_bitmap* bitmap, int32_t radius, hm_outside outside);
/* Drops 8-connected islands of fewer than `size` pixels. */
HM_API hm_status hm_bitmap_despeckle(hm_bitmap* bitmap, int64_t size);
/* Fills 4-connected holes of fewer than `size` pixels. A gap that reaches the border is not a hole. */
HM_API hm_status hm_bitmap_fill_holes(hm_bitmap* bitmap, int64_t size);

/* ---- New bitmaps from old ---- */

/* About the pivot: flip, then scale, then turn. */
typedef struct hm_transform {
    hm_vector pivot;
    hm_flip flip;
    float scale_x, scale_y; /* above 0 */
    float degrees;          /* clockwise */
} hm_transform;

/* The area may overhang; what lies outside is empty. */
HM_API hm_status hm_bitmap_cropped(const hm_bitmap* bitmap, hm_rect area, hm_bitmap** out);
HM_API hm_status hm_bitmap_flipped(const hm_bitmap* bitmap, hm_flip flip, hm_bitmap** out);
/* Each new pixel takes the old one under its centre. */
HM_API hm_status hm_bitmap_scaled(const hm_bitmap* bitmap, int32_t width, int32_t height, hm_bitmap** out);
/* Place the result at the old position plus `offset`, and the pivot stays put. Flips and quarter turns are
   exact, and any angle gives the same pixels on every platform. */
HM_API hm_status hm_bitmap_transformed(const hm_bitmap* bitmap, const hm_transform* transform,
                                       hm_bitmap** out, hm_point* offset);
/* Every offset of b at which it hits a: pixel (x, y) stands for (x - b's width + 1, y - b's height + 1). */
HM_API hm_status hm_bitmap_convolve(const hm_bitmap* a, const hm_bitmap* b, hm_bitmap** out);

/* ---- Islands and outlines ---- */

/* Whether pixels join along their sides only, or at their corners too. */
typedef enum hm_connectivity { HM_CONNECT_4 = 4, HM_CONNECT_8 = 8 } hm_connectivity;

/* What a flood fill from (x, y) covers, as a bitmap of the same size: the pixels that are joined to that one
   and like it, solid or empty. Nothing if the point is outside. */
HM_API hm_status hm_bitmap_region(const hm_bitmap* bitmap, int32_t x, int32_t y, hm_connectivity connectivity,
                                  hm_bitmap** out);

typedef struct hm_islands hm_islands;
typedef struct hm_island {
    hm_rect bounds;
    hm_point first; /* its topmost, then leftmost, pixel */
    int64_t area;
} hm_island;

/* The islands come in the order of their first pixels. */
HM_API hm_status hm_bitmap_islands(const hm_bitmap* bitmap, hm_connectivity connectivity, hm_islands** out);
HM_API size_t hm_islands_count(const hm_islands* islands);
HM_API const hm_island* hm_islands_data(const hm_islands* islands);
/* One island alone, cropped to its bounds. */
HM_API hm_status hm_islands_bitmap(const hm_islands* islands, size_t index, hm_bitmap** out);
HM_API void hm_islands_free(hm_islands* islands);

typedef struct hm_outlines hm_outlines;
/* A closed ring; the first point is not repeated. */
typedef struct hm_outline {
    const hm_point* points;
    size_t point_count;
    size_t island; /* as hm_bitmap_islands counts them */
    bool is_hole;
} hm_outline;

/* Exact polygons along pixel edges, with a point at each corner only. Each island's outer ring (clockwise on
   screen) is followed by its holes (anticlockwise). A ring may touch itself at a corner, but never crosses.
 */
HM_API hm_status hm_bitmap_outlines(const hm_bitmap* bitmap, hm_connectivity connectivity, hm_outlines** out);
/* For each 8-connected island, the pixels on a clockwise walk around its outside, from its first pixel. */
HM_API hm_status hm_bitmap_border_pixels(const hm_bitmap* bitmap, hm_outlines** out);
HM_API size_t hm_outlines_count(const hm_outlines* outlines);
HM_API const hm_outline* hm_outlines_data(const hm_outlines* outlines);
HM_API void hm_outlines_free(hm_outlines* outlines);
