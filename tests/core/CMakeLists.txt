# The core's tests. They need no Qt, and only the last program needs GoogleTest.

add_executable(core_pinned_results pinned_results.cpp shapes.cpp)
target_link_libraries(core_pinned_results PRIVATE ${checked_core})
add_test(NAME core_pinned_results COMMAND core_pinned_results)

add_executable(core_from_c from_c.c)
set_target_properties(core_from_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
if(TARGET hitmask::shared AND NOT CMAKE_CROSSCOMPILING)
    target_link_libraries(core_from_c PRIVATE hitmask::shared)
else()
    target_link_libraries(core_from_c PRIVATE ${checked_core})
endif()
add_test(NAME core_from_c COMMAND core_from_c)

if(TARGET hitmask::shared AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    add_test(NAME core_exported_names
        COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:hitmask::shared>
                -DHEADERS=${hitmask_core_SOURCE_DIR}/include/hitmask -DPINNED=${CMAKE_CURRENT_SOURCE_DIR}/exported_names.txt
                -DRELEASES=${PROJECT_SOURCE_DIR}/tests/released -P ${CMAKE_CURRENT_SOURCE_DIR}/exported_names.cmake)
endif()

function(hitmask_add_dangling_test name compiler prefix)
    add_test(NAME core_dangling_views_${name}
        COMMAND ${CMAKE_COMMAND} -DCOMPILER=${compiler} -DPREFIX=${prefix} -DHEADERS=${hitmask_core_SOURCE_DIR}/include
                -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/dangling_views.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/dangling_views.cmake)
endfunction()

find_program(HITMASK_CLANG NAMES clang++ clang++-14)
if(HITMASK_CLANG)
    hitmask_add_dangling_test(clang ${HITMASK_CLANG} dangling_)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    hitmask_add_dangling_test(gcc ${CMAKE_CXX_COMPILER} dangling_own_)
endif()

add_library(core_released_interface OBJECT ../released/1/interface.c ../released/2/interface.c
    ../released/2/interface.cpp)
set_target_properties(core_released_interface PROPERTIES C_STANDARD 11 UNITY_BUILD OFF)
target_link_libraries(core_released_interface PRIVATE hitmask::core)

# The code in the manual compiles.
set(page ${PROJECT_SOURCE_DIR}/resources/docs/library.md)
foreach(language c cpp)
    add_custom_command(OUTPUT library_page.${language} DEPENDS ${page} manual_code.cmake
        COMMAND ${CMAKE_COMMAND} -DPAGE=${page} -DLANGUAGE=${language} -DOUTPUT=library_page.${language}
                -P ${CMAKE_CURRENT_SOURCE_DIR}/manual_code.cmake)
endforeach()
add_library(core_manual_code OBJECT library_page.c library_page.cpp)
target_link_libraries(core_manual_code PRIVATE hitmask::core)

if(NOT CMAKE_CROSSCOMPILING OR GTest_ROOT)
    find_package(GTest QUIET)
endif()
if(NOT GTest_FOUND)
    message(STATUS "Most of the core's tests are left out: they need GoogleTest")
    return()
endif()

add_executable(core_tests
    arguments_test.cpp
    bitmap_test.cpp
    cleanup_test.cpp
    crowd_test.cpp
    file_bytes.cpp
    file_test.cpp
    free_spot_test.cpp
    level_file_test.cpp
    map_test.cpp
    movement_test.cpp
    mover_scenes_test.cpp
    mover_test.cpp
    overlap_test.cpp
    plain.cpp
    plain_move.cpp
    pose_test.cpp
    shapes.cpp
    tile_lookup_test.cpp
    transform_test.cpp)
if(UNIX)
    # They count calls of a replaced operator new, which a DLL would not notice.
    target_sources(core_tests PRIVATE allocation_test.cpp character_test.cpp counted_memory.cpp)
endif()
target_link_libraries(core_tests PRIVATE ${checked_core} GTest::gtest_main)
set_target_properties(core_tests PROPERTIES UNITY_BUILD OFF)
# The plain loops must round as the library does.
set_source_files_properties(plain.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
add_test(NAME core_tests COMMAND core_tests)
set_tests_properties(core_tests PROPERTIES TIMEOUT 300)
