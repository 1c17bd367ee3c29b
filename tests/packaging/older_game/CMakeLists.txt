# A game in C99 and C++11 that uses the C interface, on an installed Hitmask or on the checkout in HITMASK_FOLDER.
cmake_minimum_required(VERSION 3.22)
project(older_game LANGUAGES C CXX)
set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 11)

if(HITMASK_FOLDER)
    set(HITMASK_BUILD_SHARED ON)
    add_subdirectory("${HITMASK_FOLDER}" hitmask)
else()
    find_package(hitmask 1.0 REQUIRED)
endif()

foreach(library c c_shared)
    add_executable(plain_${library} plain.c)
    add_executable(older_${library} older.cpp)
    target_link_libraries(plain_${library} PRIVATE hitmask::${library})
    target_link_libraries(older_${library} PRIVATE hitmask::${library})
endforeach()
