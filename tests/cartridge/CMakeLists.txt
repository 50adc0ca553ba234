# The released ROM in openMSX.

if(NOT HAVE_SDCC)
    return()
endif()

add_subdirectory(machines)

add_library(cartridge_support STATIC support.c)
target_link_libraries(cartridge_support PUBLIC hosted_game PkgConfig::CMOCKA)
target_compile_definitions(cartridge_support PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                     BUILD_DIR="${PROJECT_BINARY_DIR}")

foreach(name test_lockstep test_machines test_storm test_random_lockstep)
    unit_test(${name} LIBRARIES cartridge_support random_flight tw_z80 LABELS system)
endforeach()

add_test(NAME joystick COMMAND xvfb-run -a -s "-noreset -screen 0 640x480x24"
                               "${CMAKE_CURRENT_SOURCE_DIR}/joystick.sh"
                               "${PROJECT_BINARY_DIR}")
add_test(NAME cartridge_commands COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/commands.sh"
                                         "${PROJECT_BINARY_DIR}")
set_tests_properties(joystick cartridge_commands PROPERTIES LABELS system TIMEOUT 120)

add_executable(test_whole_game test_whole_game.c)
target_link_libraries(test_whole_game PRIVATE cartridge_support)
target_compile_definitions(test_whole_game PRIVATE BUILD_DIR="${PROJECT_BINARY_DIR}")
foreach(difficulty easy normal hard)
    add_test(NAME whole_game_${difficulty} COMMAND test_whole_game ${difficulty})
    set_tests_properties(whole_game_${difficulty} PROPERTIES LABELS system TIMEOUT 480 COST 100)
endforeach()
