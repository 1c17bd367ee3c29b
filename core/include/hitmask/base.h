/* Values that the rest of the C interface is made of. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(HITMASK_EXPORTS)
#define HM_VISIBLE __declspec(dllexport)
#elif defined(_WIN32) && defined(HITMASK_SHARED)
#define HM_VISIBLE __declspec(dllimport)
#elif defined(HITMASK_EXPORTS)
#define HM_VISIBLE __attribute__((visibility("default")))
#else
#define HM_VISIBLE
#endif

#ifdef __cplusplus
#define HM_API extern "C" HM_VISIBLE
#else
#define HM_API extern HM_VISIBLE
#endif

/* The version of these headers. */
#define HM_VERSION_MAJOR 1
#define HM_VERSION_MINOR 1
#define HM_VERSION_PATCH 0

/* The most pixels along a side of a bitmap, a mask or a map's cell. */
#define HM_MAX_SIDE 32767

/* What a search gives when it finds nothing. It is out of range for every list. */
#define HM_NO_INDEX UINT32_C(0xFFFFFFFF)

typedef enum hm_status {
    HM_OK = 0,
    HM_ERROR_INVALID_ARGUMENT = 1,
    HM_ERROR_OUT_OF_MEMORY = 2,
    HM_ERROR_TOO_LARGE = 3,
    HM_ERROR_FILE_NOT_FOUND = 4,
    HM_ERROR_CANNOT_READ = 5,
    HM_ERROR_NOT_A_MASK_FILE = 6,
    HM_ERROR_NEWER_VERSION = 7,
    HM_ERROR_DAMAGED = 8
} hm_status;

typedef struct hm_point {
    int32_t x, y;
} hm_point;

/* Empty unless both width and height are above 0. */
typedef struct hm_rect {
    int32_t x, y, width, height;
} hm_rect;

/* A direction, or a place measured along pixel edges: (0.5, 0.5) is the centre of pixel (0, 0). */
typedef struct hm_vector {
    float x, y;
} hm_vector;

/* The eight ways to flip and turn. As in Tiled, the diagonal flip (swapping x and y) comes first. */
typedef enum hm_flip {
    HM_FLIP_NONE = 0,
    HM_FLIP_X = 1, /* left and right swap */
    HM_FLIP_Y = 2, /* top and bottom swap */
    HM_TURN_180 = 3,
    HM_FLIP_DIAGONAL = 4,
    HM_TURN_90 = 5, /* clockwise */
    HM_TURN_270 = 6,
    HM_FLIP_ANTIDIAGONAL = 7
} hm_flip;

/* The cause in plain English, in lower case and with no full stop, to follow a file's name. */
HM_API const char* hm_status_message(hm_status status);

/* The library's version, such as "1.1.0". */
HM_API const char* hm_version(void);

/* The pixel that a game's coordinate lies in. It rounds down, so -0.5 gives -1 and 0.5 gives 0. It stops at
   the ends of int32_t, and NaN gives 0. */
HM_API int32_t hm_to_pixel(double coordinate);

/* Where the library's memory comes from. Both functions are called on whichever thread calls the library. */
typedef struct hm_allocator {
    uint32_t size; /* sizeof(hm_allocator) */
    /* NULL if there is no room. The size is above 0, and the alignment is a power of two up to 64. */
    void* (*allocate)(void* context, size_t size, size_t alignment);
    /* With the size and the alignment that the block was asked for with. The block is never NULL. */
    void (*release)(void* context, void* block, size_t size, size_t alignment);
    void* context;
} hm_allocator;

/* NULL, or all zeroes, goes back to the global operator new. It is an invalid argument to give only one of
   the functions, or to call this while any object of the library exists. No other call may run meanwhile. */
HM_API hm_status hm_set_allocator(const hm_allocator* allocator);

/* Vector code is used where the processor has it. Switching it off changes speed, never results. */
HM_API void hm_allow_vector_code(bool allow);
/* The code in use: "avx2", "simd128" or "portable". */
HM_API const char* hm_kernel_name(void);
/* The names of those that this build can run on this processor, from the slowest; NULL past the last. */
HM_API const char* hm_usable_kernel(size_t index);
/* For tests and benchmarks. False, and nothing changes, if the name is not one of those. */
HM_API bool hm_use_kernel(const char* name);
