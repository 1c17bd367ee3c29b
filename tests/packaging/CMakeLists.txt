# Installs and packs this build, and builds a game on the result, all outside the checkout.

find_package(Python3 QUIET COMPONENTS Interpreter)
find_program(HITMASK_GIT git)
find_program(HITMASK_PKG_CONFIG pkg-config)
find_program(HITMASK_DESKTOP_FILE_VALIDATE desktop-file-validate)
find_program(HITMASK_MAN man)

function(hitmask_add_packaging_test name)
    foreach(need IN ITEMS Python3_FOUND UNIX HITMASK_INSTALL HITMASK_BUILD_SHARED ${ARGN})
        if(NOT ${need} OR HITMASK_SANITIZE)
            message(STATUS "The packaging test ${name} is left out")
            return()
        endif()
    endforeach()
    add_test(NAME packaging/${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/packaging_test.py ${name})
    # Installing writes a list of the files into the build folder.
    set_tests_properties(packaging/${name} PROPERTIES TIMEOUT 600 RESOURCE_LOCK install
        ENVIRONMENT "HITMASK_BUILD=${PROJECT_BINARY_DIR};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endfunction()

hitmask_add_packaging_test(Version)
hitmask_add_packaging_test(FindPackage)
hitmask_add_packaging_test(OlderGame)
hitmask_add_packaging_test(PkgConfig HITMASK_PKG_CONFIG)
hitmask_add_packaging_test(FetchContent HITMASK_GIT)
hitmask_add_packaging_test(Packages HITMASK_DPKG_SHLIBDEPS HITMASK_DESKTOP_FILE_VALIDATE HITMASK_MAN)
