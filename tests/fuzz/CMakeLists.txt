find_package(ZLIB REQUIRED)

# The formats' tests use these targets too, on seeded mutations and on what the fuzzer has found.
add_library(hitmask_fuzz_targets STATIC mask_file_target.cpp targets.cpp)
set_target_properties(hitmask_fuzz_targets PROPERTIES UNITY_BUILD ${HITMASK_BATCH_BUILD})
target_compile_definitions(hitmask_fuzz_targets PUBLIC HITMASK_FUZZ_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(hitmask_fuzz_targets PUBLIC hitmask_formats PRIVATE ZLIB::ZLIB)

# Every build compiles libFuzzer's entry points, so that they cannot rot.
option(HITMASK_FUZZ "Link the fuzzer (needs Clang; see resources/scripts/fuzz)" OFF)
if(HITMASK_FUZZ)
    add_executable(hitmask_fuzzer fuzzer.cpp)
    target_link_options(hitmask_fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(hitmask_fuzzer OBJECT fuzzer.cpp)
    target_compile_options(hitmask_fuzz_targets PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
endif()
target_link_libraries(hitmask_fuzzer PRIVATE hitmask_fuzz_targets)
