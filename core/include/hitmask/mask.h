/* A mask is a shape laid out for fast queries. It never changes.
   In a query on a pair, b lies at (dx, dy) in a's coordinates, and results are in a's coordinates. */
#pragma once

#include "bitmap.h"

typedef struct hm_mask hm_mask;

/* ---- Making and reading one ---- */

/* One byte a pixel: any value but 0 is solid. */
HM_API hm_status hm_mask_from_bytes(const uint8_t* pixels, int32_t width, int32_t height, size_t stride,
                                    hm_mask** out);
HM_API hm_status hm_mask_from_pixels(const hm_image* image, const hm_pixel_rule* rule, hm_mask** out);
HM_API hm_status hm_mask_from_bitmap(const hm_bitmap* bitmap, hm_mask** out);
HM_API hm_status hm_mask_clone(const hm_mask* mask, hm_mask** out);
/* As hm_bitmap_transformed. Movement needs such a mask; overlaps can do without, as below. */
HM_API hm_status hm_mask_transformed(const hm_mask* mask, const hm_transform* transform, hm_mask** out,
                                     hm_point* offset);
HM_API void hm_mask_free(hm_mask* mask);

HM_API int32_t hm_mask_width(const hm_mask* mask);
HM_API int32_t hm_mask_height(const hm_mask* mask);
HM_API int64_t hm_mask_count(const hm_mask* mask);
/* The smallest rectangle around the solid pixels; all zeroes if there are none. */
HM_API hm_rect hm_mask_bounds(const hm_mask* mask);
/* The point test. False outside the mask. */
HM_API bool hm_mask_get(const hm_mask* mask, int32_t x, int32_t y);
/* Writes 0 or 1 for each pixel. */
HM_API void hm_mask_to_bytes(const hm_mask* mask, uint8_t* out, size_t stride);
HM_API hm_status hm_mask_to_bitmap(const hm_mask* mask, hm_bitmap** out);

/* ---- Overlaps ---- */

HM_API bool hm_overlap(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy);
HM_API bool hm_overlap_rect(const hm_mask* mask, hm_rect rect);
HM_API int64_t hm_overlap_area(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy);
/* The topmost shared pixel, and of those the leftmost. */
HM_API bool hm_overlap_point(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy, hm_point* out);
/* The unit vector out of a along which their overlap shrinks fastest, or (0, 0) if no way is better than
   another. False if they do not overlap. */
HM_API bool hm_overlap_normal(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy, hm_vector* out);
/* The shared pixels, as a bitmap of a's size. */
HM_API hm_status hm_overlap_bitmap(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                   hm_bitmap** out);

/* ---- Overlaps of masks that are flipped, turned or scaled ----
   Each gives the answer that hm_mask_transformed and then the plain query would, and allocates nothing.
   (dx, dy) is where b's untransformed frame lies from a's, and a point is in the coordinates of a's
   untransformed frame. A NULL transform changes nothing, and one that hm_mask_transformed refuses leaves the
   mask empty. */

/* Only b is transformed. */
HM_API bool hm_overlap_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                   const hm_transform* transform);
/* Either may be. */
HM_API bool hm_overlap_both_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                        const hm_transform* a_transform, const hm_transform* b_transform);
HM_API int64_t hm_overlap_area_both_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                                const hm_transform* a_transform,
                                                const hm_transform* b_transform);
HM_API bool hm_overlap_point_both_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                              const hm_transform* a_transform,
                                              const hm_transform* b_transform, hm_point* out);

/* ---- Movement: b moves, and a is the obstacle ---- */

typedef struct hm_contact {
    hm_point last_free;       /* the last position on the path without a hit */
    hm_point first_hit;       /* the next one; both equal `from` if the path starts in a hit */
    hm_point pixel;           /* the topmost, then leftmost, pixel that both cover at first_hit */
    float normal_x, normal_y; /* unit vector out of the obstacle; (0, 0) if the path starts in a hit */
} hm_contact;

/* True if b hits on its way; otherwise last_free and first_hit are `to`. The path is the 4-connected
   staircase nearest the straight line, x first on ties, so it cannot slip through a diagonal wall. */
HM_API bool hm_sweep(const hm_mask* a, const hm_mask* b, hm_point from, hm_point to, hm_contact* out);
/* The sweep of a single pixel. */
HM_API bool hm_raycast(const hm_mask* mask, hm_point from, hm_point to, hm_contact* out);
/* The free position nearest to `at`, which may be `at` itself; false if none is within `limit` pixels. Of
   equally near ones it takes the topmost, then the leftmost. Its time grows with the square of the distance
   to that position, or of `limit` if there is none. */
HM_API bool hm_push_out(const hm_mask* a, const hm_mask* b, hm_point at, int32_t limit, hm_point* out);

/* All zeroes give plain sliding along walls. */
typedef struct hm_slide_options {
    int32_t step_height;   /* how far the body may rise to get one pixel sideways: slopes and kerbs */
    int32_t snap_distance; /* how far a standing body that is not moving up drops to follow the ground */
} hm_slide_options;

typedef struct hm_slide {
    hm_point position;
    bool blocked_x, blocked_y; /* some of the movement along that axis was lost */
    bool on_ground;            /* one pixel further down is a hit */
    bool stuck;                /* it started in a hit and has not moved; push it out first */
} hm_slide;

/* Follows the sweep's path, leaving out the steps that are blocked. Returns true if any was. `options` may be
   NULL. Its time follows the distance that the body really moves. */
HM_API bool hm_move_and_slide(const hm_mask* a, const hm_mask* b, hm_point from, hm_point to,
                              const hm_slide_options* options, hm_slide* out);

/* ---- Many sprites at once ---- */

/* The arguments of one hm_overlap. In an array, the first element's `size` is the stride. */
typedef struct hm_pair_test {
    uint32_t size; /* sizeof(hm_pair_test) */
    int32_t dx, dy;
    const hm_mask *a, *b;
} hm_pair_test;

/* Writes each test's answer to `hits`, and returns how many are true. It is quicker than a call for each.
   `hits` may be NULL. With a `size` that is too small, nothing hits. */
HM_API size_t hm_overlap_pairs(const hm_pair_test* tests, size_t count, bool* hits);

/* Two sprites are tested if the `hits` of either has a bit of the other's `groups`. With both left at 0
   a sprite hits nothing; set both to 1 to test all against all. */
typedef struct hm_sprite {
    const hm_mask* mask;
    int32_t x, y;
    uint32_t groups, hits;
} hm_sprite;

/* Writes to `hits` whether the one sprite overlaps each of the others, and returns how many it does. If it is
   among them, it is tested against itself. `hits` may be NULL. */
HM_API size_t hm_overlap_sprites(const hm_sprite* one, const hm_sprite* others, size_t count, bool* hits);

/* Indices of two sprites; first < second. */
typedef struct hm_pair {
    uint32_t first, second;
} hm_pair;

/* Working memory for hm_crowd_find_hits. Keep it from frame to frame, and the search stops allocating. */
typedef struct hm_crowd hm_crowd;

HM_API hm_status hm_crowd_create(hm_crowd** out);
HM_API void hm_crowd_free(hm_crowd* crowd);
/* Every pair that overlaps, sorted by first and then by second. The pairs last until the next search. */
HM_API hm_status hm_crowd_find_hits(hm_crowd* crowd, const hm_sprite* sprites, size_t sprite_count,
                                    const hm_pair** out, size_t* pair_count);
/* With a transform, or NULL, for each sprite; `transforms` may be NULL too. A sprite's position is that of
   its untransformed frame. */
HM_API hm_status hm_crowd_find_hits_transformed(hm_crowd* crowd, const hm_sprite* sprites,
                                                const hm_transform* const* transforms, size_t sprite_count,
                                                const hm_pair** out, size_t* pair_count);
