hitmask_add_tests(editing
    background_test.cpp
    interrupted_save_test.cpp
    random_art_test.cpp
    random_edits_test.cpp
)
target_link_libraries(hitmask_editing_tests PRIVATE hitmask_editing)
