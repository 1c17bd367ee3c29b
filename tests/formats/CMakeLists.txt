hitmask_add_tests(formats
    exports_test.cpp
    project_file_test.cpp
)
target_link_libraries(hitmask_formats_tests PRIVATE hitmask_formats)
