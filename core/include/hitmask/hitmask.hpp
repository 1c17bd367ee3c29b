// Hitmask: pixel-perfect collision for 2D games. This header brings in the whole C++ interface, a thin layer
// over the C one, whose headers state each function's contract.
//
// Queries never throw. What allocates throws std::bad_alloc when memory runs out and hitmask::Error on a bad
// argument, or aborts where exceptions are switched off. A file that does not load is an empty optional.
//
// The namespace `detail` and the macros in base.hpp are not part of the interface.
#pragma once

#include "bitmap.hpp"
#include "character.hpp"
#include "file.hpp"
#include "hitmask.h"
#include "map.hpp"
#include "mask.hpp"
#include "move.hpp"
