hitmask_add_tests(formats
    aseprite_sheet_test.cpp
    aseprite_test.cpp
    atlas_test.cpp
    exports_test.cpp
    foreign_files_test.cpp
    gif_bmp_test.cpp
    godot_scene_test.cpp
    godot_tileset_test.cpp
    grid_guesses_test.cpp
    images_test.cpp
    ldtk_test.cpp
    level_proposal_test.cpp
    limits_test.cpp
    mutation_test.cpp
    packers_test.cpp
    project_file_test.cpp
    recipe_text_test.cpp
    sources_test.cpp
    strict_json_test.cpp
    text_test.cpp
    tiled_details_test.cpp
    tiled_test.cpp
)
target_link_libraries(hitmask_formats_tests PRIVATE hitmask_formats hitmask_fuzz_targets)
target_sources(hitmask_formats_tests PRIVATE opening.cpp)

find_package(ZLIB REQUIRED)
target_link_libraries(hitmask_formats_tests PRIVATE ZLIB::ZLIB PkgConfig::codecs)
