# How this project compiles when it is built for itself rather than inside a game.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Where libraries are installed")
include(GNUInstallDirs)

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${HITMASK_WARNINGS_AS_ERRORS}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${HITMASK_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

if(HITMASK_SANITIZE)
    add_compile_options(-fsanitize=${HITMASK_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    add_link_options(-fsanitize=${HITMASK_SANITIZERS})
endif()
