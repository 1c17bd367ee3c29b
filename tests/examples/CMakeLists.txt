hitmask_add_tests(examples snake_test.cpp)
target_link_libraries(hitmask_examples_tests PRIVATE snake_rules)

if(TARGET snake)
    # Heading left from the start, where nothing stands, ends on the first pixel of the wall.
    add_test(NAME examples/snake_script COMMAND snake 1 llllllllllllllllllllllllllllllllllllllll)
    set_tests_properties(examples/snake_script PROPERTIES
        ENVIRONMENT SDL_VIDEODRIVER=dummy PASS_REGULAR_EXPRESSION "^dead at -1 -1[0-9] with 0 eggs\n$")
endif()
