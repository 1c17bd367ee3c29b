// A pose that keeps its mask at hand, for the kernels that test two against each other.
#pragma once

#include "kernels/kernels.hpp"
#include "pose/pose.hpp"

namespace hm {

struct PosedMask : Pose {
    HM_INLINE PosedMask(const hm_mask& shape, const hm_transform* transform, Place at)
        : Pose(shape, shape.octagon, transform, at), mask(&shape) {}

    const hm_mask* mask;
};

bool poses_overlap(const PosedMask& a, const PosedMask& b);

} // namespace hm
