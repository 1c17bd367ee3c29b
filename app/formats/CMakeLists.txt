hitmask_add_layer(formats
    disk/file_stamp.cpp
    disk/files.cpp
    disk/text_input.cpp
    export/engines.cpp
    export/export_cuts.cpp
    export/export_option.cpp
    export/exporters.cpp
    export/exporting.cpp
    export/frame_grid.cpp
    export/godot/atlas.cpp
    export/godot/atlas_matching.cpp
    export/godot/atlas_tiles.cpp
    export/godot/collision_bits.cpp
    export/godot/custom_data.cpp
    export/godot/godot_document.cpp
    export/godot/godot_folder.cpp
    export/godot/godot_level.cpp
    export/godot/godot_parser.cpp
    export/godot/godot_pictures.cpp
    export/godot/godot_scene.cpp
    export/godot/godot_tileset.cpp
    export/godot/godot_value.cpp
    export/godot/physics_layers.cpp
    export/godot/scene_animations.cpp
    export/godot/scene_nodes.cpp
    export/godot/scene_parts.cpp
    export/godot/scene_seal.cpp
    export/godot/sheet_atlas.cpp
    export/godot/tileset_keys.cpp
    export/header_export.cpp
    export/hitmask_export.cpp
    export/json_export.cpp
    export/names.cpp
    export/png_export.cpp
    export/sheet_choice.cpp
    export/tiled/tileset_export.cpp
    export/tiled/tileset_json.cpp
    export/tiled/tileset_xml.cpp
    export/tileset_doubts.cpp
    export/tileset_masks.cpp
    import/aseprite/aseprite_file.cpp
    import/aseprite/aseprite_import.cpp
    import/aseprite/blending.cpp
    import/aseprite/tags.cpp
    import/atlases/aseprite_sheet.cpp
    import/atlases/cocos_atlas.cpp
    import/atlases/json_atlas.cpp
    import/atlases/libgdx_atlas.cpp
    import/atlases/packed_page.cpp
    import/atlases/sparrow_atlas.cpp
    import/byte_reader.cpp
    import/decompression.cpp
    import/foreign_files.cpp
    import/frame_layout.cpp
    import/images/gif_decoder.cpp
    import/images/image_import.cpp
    import/images/png_decoder.cpp
    import/images/qt_decoders.cpp
    import/images/sequence_import.cpp
    import/images/tga_decoder.cpp
    import/images/webp_decoder.cpp
    import/importers.cpp
    import/ldtk_import.cpp
    import/property_tags.cpp
    import/source_files.cpp
    import/source_names.cpp
    import/tiled/tiled_document.cpp
    import/tiled/tiled_geometry.cpp
    import/tiled/tiled_map.cpp
    import/tiled/tiled_object.cpp
    import/tiled/tiled_tileset.cpp
    import/tiled/tiled_world.cpp
    json/json_input.cpp
    json/json_node.cpp
    json/json_outline.cpp
    json/json_output.cpp
    json/json_parser.cpp
    project/edits_text.cpp
    project/frames_text.cpp
    project/map_text.cpp
    project/project_reader.cpp
    project/project_writer.cpp
    project/recipe_text.cpp
    project/shapes_text.cpp
    project/tags_text.cpp
    sources/adding_sources.cpp
    sources/candidates.cpp
    sources/declared_grids.cpp
    sources/output_guard.cpp
    sources/proposal.cpp
    sources/saving.cpp
    sources/source_library.cpp
    xml/property_list.cpp
    xml/xml_document.cpp
    xml/xml_input.cpp
)
target_link_libraries(hitmask_formats PUBLIC hitmask_model nlohmann_json::nlohmann_json)

find_package(GIF 5.2 REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET GLOBAL libwebp libwebpdemux libzstd)
target_link_libraries(hitmask_formats PRIVATE GIF::GIF PNG::PNG pugixml::pugixml ZLIB::ZLIB PkgConfig::codecs)

target_precompile_headers(hitmask_formats PRIVATE <QDir> <QHash> <QImage> <QMap> <algorithm> <map> <set>)
