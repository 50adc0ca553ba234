add_library(toy_pack STATIC toy_pack.c)
target_link_libraries(toy_pack PUBLIC tw_waves tw_assets)
target_link_options(toy_pack INTERFACE LINKER:--wrap=tiled_load)

add_library(toy_stage STATIC toy_stage.c)
target_link_libraries(toy_stage PUBLIC toy_pack hosted_game PkgConfig::CMOCKA)
target_link_options(toy_stage INTERFACE LINKER:--wrap=hw_map_bank,--wrap=stages_select)

unit_test(test_waves_text LIBRARIES toy_pack scratch)
foreach(name test_collisions test_crowded_ticks test_scripts test_volleys test_formations test_ship test_weapons test_outwit test_boss test_course test_phases)
    unit_test(${name} LIBRARIES toy_stage)
endforeach()

if(HAVE_SDCC)
    add_test(NAME gallery COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/gallery.sh" "${PROJECT_BINARY_DIR}"
                                  "${PROJECT_SOURCE_DIR}")
    set_tests_properties(gallery PROPERTIES LABELS system TIMEOUT 480)
endif()
