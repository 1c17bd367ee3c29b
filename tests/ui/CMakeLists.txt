add_library(hitmask_driver STATIC driver/driver.cpp driver/fighter.cpp)
target_include_directories(hitmask_driver PUBLIC .)
target_link_libraries(hitmask_driver PUBLIC hitmask_test_support hitmask_ui)

hitmask_add_tests(ui
    animation_test.cpp
    art_changes_test.cpp
    characters_test.cpp
    engines_test.cpp
    files_test.cpp
    generating_test.cpp
    inspector_test.cpp
    layers_test.cpp
    levels_test.cpp
    main_job_test.cpp
    manual_test.cpp
    maps_test.cpp
    opening_test.cpp
    painting_test.cpp
    preview_test.cpp
    project_tree_test.cpp
    random_use_test.cpp
    recovery_test.cpp
    review_test.cpp
    saving_test.cpp
    selection_test.cpp
    stage_test.cpp
    timeline_test.cpp
    window_test.cpp
)
target_link_libraries(hitmask_ui_tests PRIVATE hitmask_driver)
target_precompile_headers(hitmask_ui_tests PRIVATE driver/driver.hpp)
target_compile_definitions(hitmask_ui_tests PRIVATE
    HITMASK_EDITOR="$<TARGET_FILE:hitmask_editor>" HITMASK_MANUAL_OUTPUT="${PROJECT_BINARY_DIR}/manual")
add_dependencies(hitmask_ui_tests hitmask_editor)
set_tests_properties(ui/manual_test PROPERTIES FIXTURES_SETUP tutorial)
