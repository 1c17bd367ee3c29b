# The examples use the masks of the sample projects. This folder also builds alone, on an installed Hitmask.
cmake_minimum_required(VERSION 3.22)
project(hitmask_examples LANGUAGES CXX)

if(NOT TARGET hitmask::core)
    find_package(hitmask 1 REQUIRED)
endif()
get_filename_component(sample ../../resources/sample ABSOLUTE)

add_library(snake_rules STATIC snake/game.cpp)
target_include_directories(snake_rules PUBLIC .)
target_link_libraries(snake_rules PUBLIC hitmask::core)
hitmask_add_masks(snake_rules INPUT "${sample}/sample.hmproj" OUTPUT masks/sample.h)

add_library(platformer_rules STATIC platformer/game.cpp platformer/scenery.cpp)
target_include_directories(platformer_rules PUBLIC .)
target_link_libraries(platformer_rules PUBLIC hitmask::core)
hitmask_add_masks(platformer_rules INPUT "${sample}/level.hmproj" OUTPUT masks/level.hitmask)
target_compile_definitions(platformer_rules PUBLIC
    LEVEL_MASKS="${CMAKE_CURRENT_BINARY_DIR}/masks/level.hitmask" SAMPLE_FOLDER="${sample}")

find_package(SDL2 QUIET)
find_package(SDL2_image QUIET)
if(TARGET SDL2::SDL2 AND TARGET SDL2_image::SDL2_image)
    add_executable(snake snake/main.cpp snake/screen.cpp)
    target_link_libraries(snake PRIVATE snake_rules SDL2::SDL2 SDL2_image::SDL2_image)
    target_compile_definitions(snake PRIVATE TERRAIN_PICTURE="${sample}/terrain.png")

    add_executable(platformer platformer/main.cpp platformer/screen.cpp)
    target_link_libraries(platformer PRIVATE platformer_rules SDL2::SDL2 SDL2_image::SDL2_image)
else()
    message(STATUS "SDL2 or SDL2_image is missing, so the snake and the platformer are left out")
endif()
