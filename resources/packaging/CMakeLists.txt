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
install(DIRECTORY ../docs/ DESTINATION ${data}/doc/hitmask)
install(DIRECTORY ../sample DESTINATION ${data}/hitmask)
install(DIRECTORY ../../core/python DESTINATION ${data}/hitmask
    REGEX "/(__pycache__|build|.*\\.egg-info)$" EXCLUDE)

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
