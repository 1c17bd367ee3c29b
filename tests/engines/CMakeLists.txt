# What tests/engines/run needs of the ordinary build.

add_executable(core_answers answers/description.cpp answers/main.cpp answers/questions.cpp answers/random_file.cpp
    ../core/shapes.cpp)
target_link_libraries(core_answers PRIVATE ${checked_core})

# Emscripten builds it for the npm package. Here it meets the warnings and the linter.
file(GLOB shim CONFIGURE_DEPENDS ${hitmask_core_SOURCE_DIR}/javascript/shim/*.cpp)
add_library(core_javascript_shim OBJECT ${shim})
target_link_libraries(core_javascript_shim PRIVATE hitmask::core)

add_library(core_first_release_reader OBJECT first-release/describe.c)
target_link_libraries(core_first_release_reader PRIVATE hitmask::core)
