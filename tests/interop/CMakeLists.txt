# Real programs judge what is exported. A test whose program is missing is left out.

find_program(HITMASK_TILED tiled)
find_package(box2d 2.4 QUIET)

set(files header_test.cpp)
if(HITMASK_TILED)
    list(APPEND files tiled_test.cpp)
else()
    message(STATUS "Tiled is missing, so its test is left out")
endif()
if(box2d_FOUND AND box2d_VERSION VERSION_LESS 3)
    list(APPEND files box2d_test.cpp)
    set(box2d box2d::box2d)
else()
    message(STATUS "Box2D 2.4 is missing, so its test is left out")
endif()

hitmask_add_tests(interop ${files})
target_link_libraries(hitmask_interop_tests PRIVATE hitmask_formats ${box2d})
target_compile_definitions(hitmask_interop_tests PRIVATE
    HITMASK_TILED="${HITMASK_TILED}" HITMASK_C_COMPILER="${CMAKE_C_COMPILER}")
