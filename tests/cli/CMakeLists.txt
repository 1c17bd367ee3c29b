hitmask_add_tests(cli
    characters_test.cpp
    commands_test.cpp
    export_command_test.cpp
    export_sources_test.cpp
    gutters_test.cpp
    kept_work_test.cpp
    levels_test.cpp
    released_test.cpp
)
target_link_libraries(hitmask_cli_tests PRIVATE hitmask_formats)
