hitmask_add_tests(examples platformer_test.cpp snake_test.cpp)
target_link_libraries(hitmask_examples_tests PRIVATE platformer_rules snake_rules)

set(winning_script rrrrrrrrrrrrrrrrrrrrrrrrrrr............rr.................rrrrrrrrrrrrruuuuuuuuuuuuuurrrrrrrrrJJ...rrRRRrrrrr)
target_compile_definitions(hitmask_examples_tests PRIVATE WINNING_SCRIPT="${winning_script}")

if(TARGET snake)
    # Heading left from the start, where nothing stands, ends on the first pixel of the wall.
    add_test(NAME examples/snake_script COMMAND snake 1 llllllllllllllllllllllllllllllllllllllll)
    set_tests_properties(examples/snake_script PROPERTIES
        ENVIRONMENT SDL_VIDEODRIVER=dummy PASS_REGULAR_EXPRESSION "^dead at -1 -1[0-9] with 0 eggs\n$")

    add_test(NAME examples/platformer_script COMMAND platformer ${winning_script})
    set_tests_properties(examples/platformer_script PROPERTIES
        ENVIRONMENT SDL_VIDEODRIVER=dummy PASS_REGULAR_EXPRESSION "^won at [0-9]+ 29 after 0 deaths\n$")
endif()
