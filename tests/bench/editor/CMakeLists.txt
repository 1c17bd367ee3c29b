# The real window on a huge sheet. resources/scripts/benchmark-editor builds and runs it.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(editor_benchmark main.cpp)
    target_link_libraries(editor_benchmark PRIVATE hitmask_driver)
endif()
