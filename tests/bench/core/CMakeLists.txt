# The core beside pygame's masks. resources/scripts/benchmark-core builds and runs it.
find_package(benchmark QUIET)
if(NOT benchmark_FOUND OR NOT UNIX OR HITMASK_SANITIZE OR CMAKE_CROSSCOMPILING)
    return()
endif()

add_executable(core_benchmark
    crowd_rows.cpp
    frame_row.cpp
    image_rows.cpp
    main.cpp
    map_rows.cpp
    move_rows.cpp
    pair_rows.cpp
    pairs.cpp
    pose_rows.cpp
    pygame.cpp
    workload.cpp
    worst_case_rows.cpp)
target_link_libraries(core_benchmark PRIVATE hitmask::core benchmark::benchmark ${CMAKE_DL_LIBS})
