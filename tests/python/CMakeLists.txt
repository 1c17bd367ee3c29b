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
execute_process(COMMAND "${HITMASK_PYGAME_PYTHON}" -c "import setuptools, wheel, pip"
    RESULT_VARIABLE lacks_pip OUTPUT_QUIET ERROR_QUIET)
if(NOT lacks_pip)
    list(APPEND names pip_test)
endif()

set(environment SDL_VIDEODRIVER=dummy PYTHONPATH=${PROJECT_SOURCE_DIR}/core/python
    HITMASK_BUILD=${PROJECT_BINARY_DIR} HITMASK_PROGRAM=$<TARGET_FILE:hitmask_cli>
     HITMASK_LIBRARY=$<TARGET_FILE:hitmask_shared>)
foreach(name IN LISTS names)
    add_test(NAME python/${name} COMMAND "${HITMASK_PYGAME_PYTHON}" -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py)
    set_tests_properties(python/${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 300)
endforeach()
set_tests_properties(python/manual_test PROPERTIES FIXTURES_REQUIRED tutorial)
