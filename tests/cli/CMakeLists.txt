hitmask_add_tests(cli
    commands_test.cpp
    export_command_test.cpp
    export_sources_test.cpp
)
