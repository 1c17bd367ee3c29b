/* A body that moves among several maps and masks: walls, jump-through platforms, ladders and sensors.
   Positions and pixels are in the world, where each obstacle lies at its `at`. */
#pragma once

#include "map.h"

/* What an obstacle, or a layer of a file, does to a body. A role that is not listed acts as a sensor. */
typedef enum hm_role {
    HM_ROLE_SOLID = 0,
    /* Holds the body's feet, which are its lowest solid row, from above: it blocks a downward step only if
       they are clear of it before the step and not after. */
    HM_ROLE_ONE_WAY = 1,
    HM_ROLE_SENSOR = 2, /* never blocks, and is reported when touched */
    HM_ROLE_LADDER = 3  /* as a sensor. To stand on its top, list it again as one-way */
} hm_role;

/* In an array, the first element's `size` is the stride. */
typedef struct hm_obstacle {
    uint32_t size;     /* sizeof(hm_obstacle) */
    uint32_t role;     /* an hm_role */
    const hm_map* map; /* one of these two; with both, the map counts */
    const hm_mask* mask;
    hm_point at;
} hm_obstacle;

/* What a move did to one sensor or ladder. In an array, the first element's `size` is the stride. */
typedef struct hm_touch {
    uint32_t size;  /* sizeof(hm_touch) */
    bool touched;   /* anywhere on the way, the start and the end included */
    bool touching;  /* at the end */
    hm_point pixel; /* the topmost, then leftmost, shared pixel where it was first touched */
} hm_touch;

/* All zeroes give plain sliding along walls. */
typedef struct hm_move_options {
    uint32_t size; /* sizeof(hm_move_options) */
    /* How far the body may rise to get one pixel sideways. It also rises so far to keep its feet out of a
       one-way obstacle, and so walks up a one-way slope; where that is not enough, it walks in. */
    int32_t step_height;
    int32_t snap_distance; /* how far a standing body that is not moving up drops to follow the ground */
    /* Seen from above: how far the body may shift to either side to get one pixel on. It takes the shorter
       way round, and shifts against its own movement only to go on along the axis that it moves most on. */
    int32_t corner_nudge;
    uint32_t drop_through; /* not 0: one-way obstacles do not hold it */
    hm_touch* touches;     /* NULL, or one for each obstacle, to be filled in */
} hm_move_options;

/* An obstacle is named by its index, or HM_NO_INDEX for none; of several, it is the first. Its pixel is the
   topmost, then leftmost, of those in the way. */
typedef struct hm_move_result {
    uint32_t size; /* sizeof(hm_move_result) */
    hm_point position;
    uint32_t ground; /* what it stands on: what would block a step down */
    hm_point ground_pixel;
    hm_vector ground_normal; /* unit vector out of the ground there; (0, 0) in the air or when stuck */
    uint32_t blocker_x;      /* what last blocked a step along x */
    hm_point blocker_x_pixel;
    uint32_t blocker_y;
    hm_point blocker_y_pixel;
    bool blocked_x, blocked_y; /* some of the movement along that axis was lost */
    bool stuck;                /* it started in a solid obstacle and has not moved; push it out first */
    /* Bit i stands for obstacle i, if that is a sensor or a ladder. Past the first 64, use `touches`. */
    uint64_t touched;  /* anywhere on the way, the start and the end included */
    uint64_t touching; /* at the end */
} hm_move_result;

/* hm_move_and_slide among several obstacles; with one solid obstacle and no nudge, the same position. True if
   a step was blocked. `options` may be NULL. Its time follows the distance that the body really moves, times
   the number of obstacles. */
HM_API bool hm_move(const hm_obstacle* obstacles, size_t count, const hm_mask* body, hm_point from,
                    hm_point to, const hm_move_options* options, hm_move_result* out);

/* hm_push_out, out of all the solid obstacles at once. The others play no part, so a body that is half
   through a one-way platform is not lifted onto it. */
HM_API bool hm_push_out_among(const hm_obstacle* obstacles, size_t count, const hm_mask* body, hm_point at,
                              int32_t limit, hm_point* out);
