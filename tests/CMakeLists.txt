add_subdirectory(core)

if(HITMASK_BUILD_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Test Widgets)
    add_subdirectory(support)
    add_subdirectory(model)
    add_subdirectory(formats)
    add_subdirectory(cli)
endif()
