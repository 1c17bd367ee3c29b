// Connected groups of pixels, found from the runs in each row.
#pragma once

#include "bitmap/bitmap.hpp"

namespace hm {

struct IslandRun {
    int16_t y;
    int16_t begin;
    int16_t end;
    uint32_t island;
};

struct Labelling {
    List<IslandRun> runs; ///< In reading order.
    List<hm_island> islands;

    /// The pixel is solid.
    uint32_t island_at(Place pixel) const;
};

Labelling label_islands(const hm_bitmap& bitmap, hm_connectivity connectivity);

/// Takes the caller's value by reference, since it may not be a value of the enum.
inline hm_connectivity checked_connectivity(const hm_connectivity& connectivity) {
    require(unchecked(connectivity) == HM_CONNECT_4 || unchecked(connectivity) == HM_CONNECT_8);
    return connectivity;
}

} // namespace hm
