add_executable(hitmask_cli
    check_command.cpp
    command.cpp
    depfile.cpp
    export_command.cpp
    help.cpp
    import_mask_command.cpp
    info_command.cpp
    info_text.cpp
    input.cpp
    level_options.cpp
    main.cpp
    manual_page.cpp
    new_command.cpp
    source_options.cpp
    test_command.cpp
)
set_target_properties(hitmask_cli PROPERTIES OUTPUT_NAME hitmask)
target_link_libraries(hitmask_cli PRIVATE hitmask_formats)
target_precompile_headers(hitmask_cli PRIVATE <QCommandLineParser> <QImage> <QMap> <algorithm> <map>)
install(TARGETS hitmask_cli)
