cmake_minimum_required(VERSION 3.22)
project(hitmask VERSION 1.0.0 DESCRIPTION "Pixel-perfect collision for 2D games" LANGUAGES C CXX)

# A game that pulls this project in gets the core and nothing else.
if(NOT PROJECT_IS_TOP_LEVEL)
    add_subdirectory(core)
    return()
endif()

option(HITMASK_BUILD_APP "Build the editor and the command line (needs Qt 6)" ON)
option(HITMASK_BUILD_EXAMPLES "Build the examples whose libraries are installed (needs the app)" ON)
option(HITMASK_BUILD_TESTS "Build the tests whose tools are installed" ON)
option(HITMASK_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)
option(HITMASK_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

include(resources/cmake/BuildSettings.cmake)

add_subdirectory(core)
if(HITMASK_BUILD_APP)
    add_subdirectory(app)
    add_subdirectory(resources/packaging)
    if(HITMASK_BUILD_EXAMPLES)
        add_subdirectory(core/examples)
    endif()
endif()
if(HITMASK_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
