# One target a layer keeps the dependencies pointing one way:
#   core <- model <- formats <- editing <- ui, and cli on formats.

find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Svg Widgets)
find_package(nlohmann_json 3.10 REQUIRED)

# Most of the time to compile a file goes into headers, so batches make a first build several times quicker.
set(CMAKE_UNITY_BUILD ${HITMASK_BATCH_BUILD})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

function(hitmask_add_layer name)
    add_library(hitmask_${name} STATIC ${ARGN})
    target_include_directories(hitmask_${name} PUBLIC "${PROJECT_SOURCE_DIR}/app")
    target_compile_definitions(hitmask_${name} PUBLIC HITMASK_VERSION="${PROJECT_VERSION}")
endfunction()

add_subdirectory(model)

# The loops over pixels are in the core and the model. Above those, -O3 would lengthen the first build and gain little.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_subdirectory(formats)
string(REPLACE -O2 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_subdirectory(cli)
add_subdirectory(editing)
add_subdirectory(ui)
