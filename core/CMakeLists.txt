# The library that games link. This folder builds alone, and inside any other CMake project.
cmake_minimum_required(VERSION 3.22)
project(hitmask_core VERSION 1.1.0 LANGUAGES C CXX)

if(PROJECT_IS_TOP_LEVEL OR hitmask_IS_TOP_LEVEL)
    set(standalone ON)
else()
    set(standalone OFF)
endif()
option(HITMASK_BUILD_SHARED "Build the shared library too, as hitmask::shared" ${standalone})
option(HITMASK_INSTALL "Install the library, its headers and its CMake package" ${standalone})
option(HITMASK_VECTOR_CODE "Include the vector kernels, of which the fastest that the processor has is used" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(sources
    src/base.cpp
    src/bitmap/bitmap.cpp
    src/bitmap/drawing.cpp
    src/bitmap/islands.cpp
    src/bitmap/morphology.cpp
    src/bitmap/outlines.cpp
    src/bitmap/pixels.cpp
    src/bitmap/transform.cpp
    src/crowd/batches.cpp
    src/crowd/crowd.cpp
    src/file/character_queries.cpp
    src/file/character_reader.cpp
    src/file/character_writer.cpp
    src/file/checksum.cpp
    src/file/file.cpp
    src/file/level_queries.cpp
    src/file/level_reader.cpp
    src/file/level_writer.cpp
    src/file/optional_sections.cpp
    src/file/reader.cpp
    src/file/writer.cpp
    src/kernels/avx2.cpp
    src/kernels/avx2_sampling.cpp
    src/kernels/kernels.cpp
    src/kernels/portable.cpp
    src/kernels/simd128.cpp
    src/map/clearance.cpp
    src/map/edits.cpp
    src/map/free_spots.cpp
    src/map/map.cpp
    src/map/palette.cpp
    src/map/queries.cpp
    src/mask/inner_boxes.cpp
    src/mask/layout.cpp
    src/mask/mask.cpp
    src/mask/overlap.cpp
    src/memory.cpp
    src/movement/first_hit.cpp
    src/movement/move.cpp
    src/movement/normals.cpp
    src/movement/push_out.cpp
    src/movement/slide.cpp
    src/movement/sweep.cpp
    src/movement/world.cpp
    src/pose/mapping.cpp
    src/pose/overlaps.cpp
    src/pose/pose.cpp
)

# Given a processor that has them, GCC 12 makes fused multiply-adds where it joins two sums into one vector, even if
# they are switched off. This file defines a turned mask's pixels.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(src/pose/mapping.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()

function(hitmask_compile_sources target)
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PRIVATE src)
    target_compile_definitions(${target} PRIVATE
        HITMASK_VERSION="${PROJECT_VERSION}"
        $<$<NOT:$<BOOL:${HITMASK_VECTOR_CODE}>>:HITMASK_NO_VECTOR_CODE>)
    # Fused multiply-adds would make turned masks differ between processors.
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/fp:precise,-ffp-contract=off>)
    # The library catches its own exceptions, also in a game that is built without them.
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/EHsc,-fexceptions>)
    if(HITMASK_SANITIZE)
        # Assertions state what the library's own callers must see to. Release builds leave them out, but not this one.
        target_compile_options(${target} PRIVATE -UNDEBUG)
    endif()
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND HITMASK_VECTOR_CODE)
        # GCC takes the stack to be aligned for AVX, and on Windows it is not.
        target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
    set_target_properties(${target} PROPERTIES
        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

set(header_folders $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)

function(hitmask_add_library name kind)
    add_library(hitmask_${name} ${kind})
    add_library(hitmask::${name} ALIAS hitmask_${name})
    target_include_directories(hitmask_${name} PUBLIC ${header_folders})
    # CMake fails on a C++ feature in a folder that has only C enabled, as a C game's has.
    target_compile_features(hitmask_${name} PRIVATE cxx_std_20 INTERFACE $<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_20>)
    set_target_properties(hitmask_${name} PROPERTIES OUTPUT_NAME hitmask EXPORT_NAME ${name})
endfunction()

hitmask_add_library(core STATIC)
hitmask_compile_sources(hitmask_core)
set(libraries hitmask_core)

# A game written in C links the static library without knowing what it was written in.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
foreach(library IN LISTS runtime)
    target_link_libraries(hitmask_core INTERFACE $<$<LINK_LANGUAGE:C>:${library}>)
endforeach()

if(HITMASK_BUILD_SHARED)
    hitmask_add_library(shared SHARED)
    list(APPEND libraries hitmask_shared)
    set_target_properties(hitmask_shared PROPERTIES
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} DEFINE_SYMBOL HITMASK_EXPORTS
        LINKER_LANGUAGE CXX)
    target_compile_definitions(hitmask_shared INTERFACE HITMASK_SHARED)
    if(WIN32)
        # Exported functions are compiled differently there, and the import library needs a name of its own.
        hitmask_compile_sources(hitmask_shared)
        set_target_properties(hitmask_shared PROPERTIES ARCHIVE_OUTPUT_NAME hitmask-shared)
        if(MINGW)
            # A game ships the DLL alone, with none of MinGW's own.
            target_link_options(hitmask_shared PRIVATE -static)
        endif()
    else()
        target_compile_definitions(hitmask_core PRIVATE HITMASK_EXPORTS)
        target_sources(hitmask_shared PRIVATE $<TARGET_OBJECTS:hitmask_core>)
        if(APPLE)
            set(export_option "LINKER:-exported_symbol,_hm_*")
        else()
            set(export_option "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/cmake/exports.map")
        endif()
        target_link_options(hitmask_shared PRIVATE ${export_option})
    endif()
endif()

# The same libraries for a game that uses only the C interface: they ask nothing of its C++ standard.
function(hitmask_add_c_library name library)
    add_library(hitmask_${name} INTERFACE)
    add_library(hitmask::${name} ALIAS hitmask_${name})
    target_include_directories(hitmask_${name} INTERFACE ${header_folders})
    target_link_libraries(hitmask_${name} INTERFACE $<LINK_ONLY:${library}>)
    set_target_properties(hitmask_${name} PROPERTIES EXPORT_NAME ${name})
    set(libraries ${libraries} hitmask_${name} PARENT_SCOPE)
endfunction()

hitmask_add_c_library(c hitmask::core)
if(HITMASK_BUILD_SHARED)
    hitmask_add_c_library(c_shared hitmask::shared)
    target_compile_definitions(hitmask_c_shared INTERFACE HITMASK_SHARED)
endif()

include(cmake/hitmask-add-masks.cmake)

if(HITMASK_INSTALL)
    set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Where libraries are installed")
    include(GNUInstallDirs)
    include(CMakePackageConfigHelpers)
    set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hitmask)
    write_basic_package_version_file(hitmask-config-version.cmake COMPATIBILITY SameMajorVersion)
    install(TARGETS ${libraries} EXPORT hitmask-targets)
    install(DIRECTORY include/hitmask TYPE INCLUDE)
    install(EXPORT hitmask-targets NAMESPACE hitmask:: DESTINATION ${package_folder})
    install(FILES cmake/hitmask-add-masks.cmake cmake/hitmask-config.cmake
        ${CMAKE_CURRENT_BINARY_DIR}/hitmask-config-version.cmake DESTINATION ${package_folder})

    # Paths count from the .pc file, so that the prefix can be chosen when installing, or moved later.
    file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    list(REMOVE_DUPLICATES runtime)
    list(TRANSFORM runtime PREPEND " -l")
    if(HITMASK_BUILD_SHARED)
        string(JOIN "" private_libraries ${runtime})
    else()
        string(JOIN "" public_libraries ${runtime})
    endif()
    configure_file(cmake/hitmask.pc.in hitmask.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hitmask.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
