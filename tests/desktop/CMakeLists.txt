add_library(desktop_rig STATIC rig.c)
target_link_libraries(desktop_rig PUBLIC tw_desktop hosted_game scratch)
target_compile_definitions(desktop_rig PUBLIC THETAWING="$<TARGET_FILE:thetawing>")

unit_test(test_clocks LIBRARIES tw_sdl hosted_game)
unit_test(test_controls LIBRARIES desktop_rig)
unit_test(test_menus LIBRARIES desktop_rig)
unit_test(test_manners LIBRARIES desktop_rig)
unit_test(test_command_line LIBRARIES desktop_rig)
add_dependencies(test_command_line thetawing)

unit_test(test_real_window LIBRARIES desktop_rig LABELS system)
add_dependencies(test_real_window thetawing)

unit_test(test_leaving LIBRARIES desktop_rig LABELS system)

set(outputs "${CMAKE_CURRENT_SOURCE_DIR}/outputs.sh" $<TARGET_FILE:thetawing> $<TARGET_FILE:pilot>)
add_test(NAME outputs COMMAND ${outputs})
set_tests_properties(outputs PROPERTIES TIMEOUT 480)
if(HAVE_SDCC)
    add_test(NAME outputs_of_cartridge COMMAND ${outputs} cartridge)
    set_tests_properties(outputs_of_cartridge PROPERTIES LABELS system TIMEOUT 480)
endif()
