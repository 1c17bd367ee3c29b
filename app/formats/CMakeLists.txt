hitmask_add_layer(formats
    export/export_option.cpp
    export/exporters.cpp
    export/header_export.cpp
    export/hitmask_export.cpp
    export/json_export.cpp
    export/names.cpp
    export/png_export.cpp
    export/tileset_export.cpp
    export/tileset_json.cpp
    export/tileset_xml.cpp
    export/xml_document.cpp
    files.cpp
    import/frame_layout.cpp
    import/image_import.cpp
    import/importers.cpp
    import/sequence_import.cpp
    import/source_files.cpp
    json_input.cpp
    json_output.cpp
    project/edits_text.cpp
    project/project_reader.cpp
    project/project_writer.cpp
    source_library.cpp
)
target_link_libraries(hitmask_formats PUBLIC hitmask_model nlohmann_json::nlohmann_json)
target_precompile_headers(hitmask_formats PRIVATE <QDir> <QHash> <QImage> <QMap> <algorithm> <map> <set>)
