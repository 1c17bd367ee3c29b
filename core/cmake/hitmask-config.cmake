# find_package(hitmask) gives hitmask::core (static) and hitmask::shared.
include("${CMAKE_CURRENT_LIST_DIR}/hitmask-targets.cmake")
