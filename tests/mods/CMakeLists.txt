unit_test(test_content LIBRARIES tw_content hosted_game scratch)
unit_test(test_mod_in_window LIBRARIES desktop_rig)
target_link_options(test_mod_in_window PRIVATE LINKER:--wrap=installed_path)

if(HAVE_SDCC)
    add_test(NAME mod_commands COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/commands.sh"
             "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
    set_tests_properties(mod_commands PROPERTIES LABELS system TIMEOUT 480)
endif()
