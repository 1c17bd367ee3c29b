# find_package(hitmask) gives hitmask_add_masks(), hitmask::core (static) and hitmask::shared, and for the C
# interface alone, hitmask::c (static) and hitmask::c_shared.
include("${CMAKE_CURRENT_LIST_DIR}/hitmask-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hitmask-add-masks.cmake")
