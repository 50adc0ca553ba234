unit_test(test_mml LIBRARIES tw_asset_compiler)
unit_test(test_sound LIBRARIES hosted_game tw_asset_compiler)
add_test(NAME music_command
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/music_command.sh" $<TARGET_FILE:thetawing>)
if(HAVE_SDCC)
    unit_test(test_sound_z80 LIBRARIES hosted_game tw_z80 LABELS system)
endif()
