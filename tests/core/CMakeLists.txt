# The core's tests. They need no Qt, and only the last program needs GoogleTest.

add_executable(core_pinned_results pinned_results.cpp shapes.cpp)
target_link_libraries(core_pinned_results PRIVATE hitmask::core)
add_test(NAME core_pinned_results COMMAND core_pinned_results)

add_executable(core_from_c from_c.c)
set_target_properties(core_from_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
if(TARGET hitmask::shared AND NOT CMAKE_CROSSCOMPILING)
    target_link_libraries(core_from_c PRIVATE hitmask::shared)
else()
    target_link_libraries(core_from_c PRIVATE hitmask::core)
endif()
add_test(NAME core_from_c COMMAND core_from_c)

if(TARGET hitmask::shared AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    add_test(NAME core_exported_names
        COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:hitmask::shared>
                -DHEADERS=${hitmask_core_SOURCE_DIR}/include/hitmask -DPINNED=${CMAKE_CURRENT_SOURCE_DIR}/exported_names.txt
                -P ${CMAKE_CURRENT_SOURCE_DIR}/exported_names.cmake)
endif()

if(NOT CMAKE_CROSSCOMPILING)
    find_package(GTest QUIET)
endif()
if(NOT GTest_FOUND)
    message(STATUS "GoogleTest was not found, so most of the core's tests are left out")
    return()
endif()

add_executable(core_tests
    allocation_test.cpp
    arguments_test.cpp
    bitmap_test.cpp
    cleanup_test.cpp
    counted_memory.cpp
    file_test.cpp
    free_spot_test.cpp
    map_test.cpp
    movement_test.cpp
    overlap_test.cpp
    plain.cpp
    shapes.cpp
    transform_test.cpp)
target_link_libraries(core_tests PRIVATE hitmask::core GTest::gtest_main)
add_test(NAME core_tests COMMAND core_tests)
