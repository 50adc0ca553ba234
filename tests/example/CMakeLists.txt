# The second game, which shows that the engine can run one.

if(HAVE_SDCC)
    add_custom_target(example_game ALL)
    add_dependencies(example_game dodge dodge_rom)
    add_test(NAME example_game COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/dodge.sh"
             $<TARGET_FILE:dodge> "${PROJECT_SOURCE_DIR}/examples/dodge")
    set_tests_properties(example_game PROPERTIES LABELS system TIMEOUT 120)
elseif(NOT THETAWING_SANITIZE)
    add_custom_target(example_game ALL)
    add_dependencies(example_game dodge)
endif()
