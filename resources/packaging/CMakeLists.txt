# What is installed besides the programs and the library, and the packages that `cpack` makes of it all.

# The command line writes its own page, which it cannot do when it is built for another system.
if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT hitmask.1 COMMAND hitmask_cli --man-page > hitmask.1 DEPENDS hitmask_cli VERBATIM)
    add_custom_target(hitmask_man_page ALL DEPENDS hitmask.1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hitmask.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
configure_file(hitmask-editor.1.in hitmask-editor.1 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hitmask-editor.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES hitmask.desktop DESTINATION ${data}/applications)
install(FILES hitmask-types.xml DESTINATION ${data}/mime/packages RENAME hitmask.xml)
install(FILES ../icons/hitmask.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(DIRECTORY ../docs/ DESTINATION ${data}/doc/hitmask PATTERN contributing EXCLUDE)
install(DIRECTORY ../sample DESTINATION ${data}/hitmask)
install(DIRECTORY ../../core/python DESTINATION ${data}/hitmask
    REGEX "/(__pycache__|build|dist|.*\\.egg-info)$" EXCLUDE)

# The core as one file, for other build systems. The Python package beside it is compiled from it too.
find_package(Python3 3.10 QUIET COMPONENTS Interpreter)
if(Python3_FOUND)
    set(single_file ${CMAKE_CURRENT_BINARY_DIR}/single-file)
    file(GLOB_RECURSE core_files CONFIGURE_DEPENDS ${hitmask_core_SOURCE_DIR}/src/* ${hitmask_core_SOURCE_DIR}/include/*)
    add_custom_command(OUTPUT ${single_file}/hitmask.cpp DEPENDS ${hitmask_core_SOURCE_DIR}/single_file.py ${core_files}
        COMMAND Python3::Interpreter ${hitmask_core_SOURCE_DIR}/single_file.py ${single_file} VERBATIM)
    add_custom_target(hitmask_single_file ALL DEPENDS ${single_file}/hitmask.cpp)
    install(DIRECTORY ${single_file} DESTINATION ${data}/hitmask)
else()
    message(STATUS "Python is missing, so the core as one file is not installed")
endif()

set(CPACK_PACKAGE_VENDOR "Hitmask")
set(CPACK_PACKAGE_CONTACT "The Hitmask project")
set(CPACK_PACKAGE_DESCRIPTION "An editor and a command line that make collision masks from sprites, tilesets
and maps, and a small C and C++ library that tests them in a game.")
set(CPACK_PACKAGE_FILE_NAME hitmask-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
else()
    set(CPACK_GENERATOR TGZ)
endif()

find_program(HITMASK_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(HITMASK_DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# This also has ldconfig run once the package is installed.
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# Qt loads these when it runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland, tiled")
include(CPack)
