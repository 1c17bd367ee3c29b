# find_package(hitmask) gives hitmask::core (static), hitmask::shared and hitmask_add_masks().
include("${CMAKE_CURRENT_LIST_DIR}/hitmask-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hitmask-add-masks.cmake")
