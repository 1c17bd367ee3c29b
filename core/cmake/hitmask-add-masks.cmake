# The function keeps these policies, whatever version the game asks for.
cmake_policy(VERSION 3.22...3.25)

# hitmask_add_masks(<target> INPUT <project or source> OUTPUT <file> [OPTIONS <option>...])
#
# Runs `hitmask export` before the target is built, and again whenever the input or any art that it reads has
# changed. INPUT and paths among the OPTIONS count from the current source folder, and OUTPUT from the current
# build folder. The folder of an OUTPUT that is a header joins the target's include path.
#
# It needs the command line program, which HITMASK_EXECUTABLE names if it is not found.
function(hitmask_add_masks target)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "INPUT;OUTPUT" "OPTIONS")
    if(NOT given_INPUT OR NOT given_OUTPUT OR given_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "Usage: hitmask_add_masks(<target> INPUT <file> OUTPUT <file> [OPTIONS <option>...])")
    endif()

    if(TARGET hitmask_cli)
        set(program hitmask_cli)
    else()
        find_program(HITMASK_EXECUTABLE hitmask HINTS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../bin"
            DOC "Hitmask's command line program")
        if(NOT HITMASK_EXECUTABLE)
            message(FATAL_ERROR "hitmask_add_masks needs the hitmask program. Install it, or set HITMASK_EXECUTABLE.")
        endif()
        set(program "${HITMASK_EXECUTABLE}")
    endif()

    get_filename_component(input "${given_INPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
    get_filename_component(output "${given_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    get_filename_component(folder "${output}" DIRECTORY)
    string(MD5 hash "${output}")
    string(SUBSTRING "${hash}" 0 8 hash)
    set(step "${target}_masks_${hash}")
    set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${step}.d")

    add_custom_command(OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
        COMMAND "${program}" export "${input}" -o "${output}" --depfile "${depfile}" ${given_OPTIONS}
        DEPENDS "${input}" "${program}"
        DEPFILE "${depfile}"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        COMMENT "Exporting masks to ${given_OUTPUT}"
        VERBATIM)
    add_custom_target(${step} DEPENDS "${output}")
    add_dependencies(${target} ${step})
    if(output MATCHES "\\.h$")
        target_include_directories(${target} PRIVATE "${folder}")
    endif()
endfunction()
