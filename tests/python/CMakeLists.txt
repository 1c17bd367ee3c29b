# The first Python that has pygame, which need not be the first on the path.
find_program(HITMASK_PYGAME_PYTHON NAMES python3 python)
foreach(python IN ITEMS "${HITMASK_PYGAME_PYTHON}" /usr/bin/python3)
    execute_process(COMMAND "${python}" -c "import pygame" RESULT_VARIABLE lacks_pygame OUTPUT_QUIET ERROR_QUIET)
    if(NOT lacks_pygame)
        set(HITMASK_PYGAME_PYTHON "${python}")
        break()
    endif()
endforeach()
if(lacks_pygame OR HITMASK_SANITIZE OR NOT TARGET hitmask_shared)
    message(STATUS "The tests of the pygame module are left out")
    return()
endif()

set(names manual_test module_test two_sprites_test)

# The package with its compiled part. pip builds it from the core as one file, which tests/engines/run checks.
set(package ${PROJECT_SOURCE_DIR}/core/python)
set(Python3_EXECUTABLE "${HITMASK_PYGAME_PYTHON}")
find_package(Python3 3.10 QUIET COMPONENTS Interpreter Development.Module)
if(Python3_Development.Module_FOUND)
    file(GLOB extension CONFIGURE_DEPENDS ${package}/extension/*.cpp)
    Python3_add_library(python_extension MODULE ${extension})
    target_link_libraries(python_extension PRIVATE hitmask::core)
    set(site ${PROJECT_BINARY_DIR}/python)
    set_target_properties(python_extension PROPERTIES
        OUTPUT_NAME native LIBRARY_OUTPUT_DIRECTORY ${site}/hitmask/core UNITY_BUILD ${HITMASK_BATCH_BUILD}
        UNITY_BUILD_BATCH_SIZE 0)
    add_custom_target(python_package ALL ${CMAKE_COMMAND} -E copy_directory ${package}/hitmask ${site}/hitmask)
    add_dependencies(python_package python_extension)
    set(compiled_names answers_test core_test)
else()
    message(STATUS "The tests of hitmask.core are left out: they need Python's headers")
endif()

execute_process(COMMAND "${HITMASK_PYGAME_PYTHON}" -c "import setuptools, wheel, pip"
    RESULT_VARIABLE lacks_pip OUTPUT_QUIET ERROR_QUIET)
if(NOT lacks_pip)
    list(APPEND names pip_test)
endif()

set(environment SDL_VIDEODRIVER=dummy HITMASK_ANSWERS=$<TARGET_FILE:core_answers>
    HITMASK_BUILD=${PROJECT_BINARY_DIR} HITMASK_PROGRAM=$<TARGET_FILE:hitmask_cli>
    HITMASK_LIBRARY=$<TARGET_FILE:hitmask_shared>)
foreach(name IN LISTS names compiled_names)
    # The others take the package straight from its source folder.
    set(path ${package})
    if(name IN_LIST compiled_names)
        set(path ${site})
    endif()
    add_test(NAME python/${name} COMMAND "${HITMASK_PYGAME_PYTHON}" -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py)
    set_tests_properties(python/${name} PROPERTIES ENVIRONMENT "${environment};PYTHONPATH=${path}" TIMEOUT 300)
endforeach()

function(hitmask_add_released_test name path)
    add_test(NAME python/released/${name}
        COMMAND "${HITMASK_PYGAME_PYTHON}" -B ${PROJECT_SOURCE_DIR}/tests/released/2/interface.py ${name})
    set_tests_properties(python/released/${name} PROPERTIES ENVIRONMENT "PYTHONPATH=${path}")
endfunction()

hitmask_add_released_test(Plain ${package})
if(compiled_names)
    hitmask_add_released_test(Compiled ${site})
endif()

set_tests_properties(python/manual_test PROPERTIES FIXTURES_REQUIRED tutorial)
