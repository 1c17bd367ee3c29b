# A game in plain C, on an installed Hitmask or on one fetched from HITMASK_URL.
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES C)

if(HITMASK_URL)
    include(FetchContent)
    FetchContent_Declare(hitmask GIT_REPOSITORY "${HITMASK_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(hitmask)
else()
    find_package(hitmask 1 REQUIRED)
endif()

add_executable(game game.c)
target_link_libraries(game PRIVATE hitmask::core)
hitmask_add_masks(game INPUT "my art/sample.hmproj" OUTPUT masks/game.h)
