# Runs what the README and the manual show.

if(NOT TARGET hitmask_shared OR NOT UNIX OR NOT HITMASK_PYGAME_PYTHON_WORKS)
    message(STATUS "The tests of the manual are left out")
    return()
endif()
