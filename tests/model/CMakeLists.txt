hitmask_add_tests(model
    follow_art_test.cpp
    generate_test.cpp
    guesses_test.cpp
    hand_edits_test.cpp
    shapes_test.cpp
    slicing_test.cpp
)
