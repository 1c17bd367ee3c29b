hitmask_add_tests(ui
    animation_test.cpp
    art_changes_test.cpp
    files_test.cpp
    generating_test.cpp
    layers_test.cpp
    main_job_test.cpp
    maps_test.cpp
    painting_test.cpp
    preview_test.cpp
    selection_test.cpp
    window_test.cpp
)
target_sources(hitmask_ui_tests PRIVATE driver/driver.cpp)
target_include_directories(hitmask_ui_tests PRIVATE .)
target_link_libraries(hitmask_ui_tests PRIVATE hitmask_ui)
target_precompile_headers(hitmask_ui_tests PRIVATE driver/driver.hpp)
