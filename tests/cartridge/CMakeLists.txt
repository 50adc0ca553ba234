# The released ROM in openMSX.

if(NOT HAVE_SDCC)
    return()
endif()

find_path(CBIOS_DIR cbios_main_msx1_jp.rom PATH_SUFFIXES share/cbios share/openmsx/machines
          PATHS /usr REQUIRED)

# machine(NAME SLOTS VDP): machines/NAME.xml in the build folder, with machines/SLOTS.xml's slots.
function(machine name slots_name vdp)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS machines/${slots_name}.xml)
    file(READ machines/${slots_name}.xml slots)
    configure_file(machines/msx1.xml.in machines/${name}.xml @ONLY)
endfunction()

foreach(name ram_16k junk_ram expanded_cartridge expanded_ram shared_slot)
    machine(${name} ${name} TMS99X8A)
endforeach()
machine(toshiba plain T6950NTSC)

add_library(cartridge_support STATIC support.c)
target_link_libraries(cartridge_support PUBLIC hosted_game PkgConfig::CMOCKA)
target_compile_definitions(cartridge_support PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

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
