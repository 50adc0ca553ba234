unit_test(test_art SOURCES sketch.c LIBRARIES scratch tw_asset_compiler)
unit_test(test_tiled SOURCES sketch.c LIBRARIES scratch tw_asset_compiler)

unit_test(test_scroll SOURCES scroll_rig.c LIBRARIES tw_game tw_assets tw_asset_compiler)
if(HAVE_SDCC)
    unit_test(test_scroll_z80 SOURCES scroll_rig.c LIBRARIES tw_game tw_assets tw_chips tw_z80
              LABELS system)
endif()

add_test(NAME asset_compiler
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/compiler.sh" $<TARGET_FILE:compile_assets>
                 "${PROJECT_SOURCE_DIR}/data")
set_tests_properties(asset_compiler PROPERTIES LABELS system)
