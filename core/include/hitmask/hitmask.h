/* Hitmask: pixel-perfect collision for 2D games. This header brings in the whole C interface.

   - x grows to the right and y downwards. A position names a frame's top-left corner, in whole pixels.
     Rectangles are half-open. Every int32_t position is valid; nothing overflows.
   - A function that returns hm_status checks its arguments, and on failure sets `*out` to NULL and changes
     nothing else. Every other function cannot fail, never allocates, treats a NULL object as empty, and
     skips a NULL `out`.
   - Set a struct's `size`, if it starts with one, to its sizeof, also for a result. Later versions add
     members at the end; the library touches only that many bytes, and counts what is missing as 0.
   - Any number of threads may read an object; a write needs the object to itself. */
#pragma once

#include "base.h"
#include "bitmap.h"
#include "character.h"
#include "file.h"
#include "map.h"
#include "mask.h"
#include "move.h"
