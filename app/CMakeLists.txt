# One target a layer keeps the dependencies pointing one way:
#   core <- model <- formats <- editing <- ui, and cli on formats.

find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Svg Widgets)
find_package(nlohmann_json 3.10 REQUIRED)

function(hitmask_add_layer name)
    add_library(hitmask_${name} STATIC ${ARGN})
    target_include_directories(hitmask_${name} PUBLIC "${PROJECT_SOURCE_DIR}/app")
    target_compile_definitions(hitmask_${name} PUBLIC HITMASK_VERSION="${PROJECT_VERSION}")
    # Most of the time to compile a file goes into headers, so batches make a first build several times quicker.
    set_target_properties(hitmask_${name} PROPERTIES UNITY_BUILD ${HITMASK_BATCH_BUILD})
endfunction()

add_subdirectory(model)
add_subdirectory(formats)
add_subdirectory(cli)
add_subdirectory(editing)
add_subdirectory(ui)
