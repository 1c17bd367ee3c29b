add_library(hitmask_test_support STATIC
    named_project.cpp
    pictures.cpp
    polygons.cpp
    scratch.cpp
    studio.cpp
    tiled_level.cpp
)
target_include_directories(hitmask_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(hitmask_test_support PUBLIC
    HITMASK_PROGRAM="$<TARGET_FILE:hitmask_cli>" HITMASK_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(hitmask_test_support PUBLIC hitmask_model Qt6::Test)

# One program a layer, and one CTest entry a file. Run a file alone with `hitmask_LAYER_tests FILE [FUNCTION]`.
function(hitmask_add_tests layer)
    set(program hitmask_${layer}_tests)
    create_test_sourcelist(sources ${program}.cpp ${ARGN})
    add_executable(${program} ${sources})
    set_target_properties(${program} PROPERTIES AUTOMOC ON UNITY_BUILD ${HITMASK_BATCH_BUILD})
    target_link_libraries(${program} PRIVATE hitmask_test_support)
    target_precompile_headers(${program} PRIVATE <QImage> <QTemporaryDir> <QTest> <random> <set>)
    # Optimising the tests themselves would only make them slower to build.
    target_compile_options(${program} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    add_dependencies(${program} hitmask_cli)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file STEM name)
        add_test(NAME ${layer}/${name} COMMAND ${program} ${name})
        set_tests_properties(${layer}/${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 300)
    endforeach()
endfunction()
