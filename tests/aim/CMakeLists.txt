unit_test(test_aim_definitions LIBRARIES tw_aim_analysis PkgConfig::GLIB)
unit_test(test_aim_on_top LIBRARIES tw_aim_analysis PkgConfig::GLIB)

# aim_script(NAME ARGUMENT...)
function(aim_script name)
    add_test(NAME aim_${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" ${ARGN})
endfunction()

aim_script(commands $<TARGET_FILE:thetawing>)
aim_script(custom_csv $<TARGET_FILE:thetawing>)
aim_script(basic $<TARGET_FILE:thetawing>)
set_tests_properties(aim_basic PROPERTIES LABELS system)

if(HAVE_SDCC)
    unit_test(test_z80_machine LIBRARIES tw_z80)
    unit_test(test_aim_on_z80 LIBRARIES tw_aim_analysis tw_aim_rig LABELS system)
    add_dependencies(test_aim_on_z80 aim_z80_plain)

    add_executable(table_check table_check.c)
    target_link_libraries(table_check PRIVATE tw_z80 m ${CMAKE_DL_LIBS})
    aim_script(tables $<TARGET_FILE:thetawing> $<TARGET_FILE:table_check>)
    aim_script(installed "${PROJECT_BINARY_DIR}/engine/aim" "${PROJECT_SOURCE_DIR}")
    aim_script(figures $<TARGET_FILE:thetawing> "${PROJECT_SOURCE_DIR}")

    unit_test(test_aim_kit LIBRARIES tw_aim_analysis tw_aim_kit scratch)
    add_executable(routine_check routine_check.c)
    target_link_libraries(routine_check PRIVATE tw_aim_analysis tw_aim_kit tw_text)
    add_executable(run_ihx run_ihx.c)
    target_link_libraries(run_ihx PRIVATE tw_z80)
    aim_script(sources $<TARGET_FILE:thetawing> $<TARGET_FILE:routine_check>)
    aim_script(choose $<TARGET_FILE:thetawing>)
    aim_script(wrong_setups "${PROJECT_BINARY_DIR}/engine/aim" $<TARGET_FILE:run_ihx>)
    aim_script(example_roms $<TARGET_FILE:thetawing> "${PROJECT_BINARY_DIR}/engine/aim"
               "${PROJECT_SOURCE_DIR}")
    set_tests_properties(aim_tables aim_installed aim_figures aim_sources aim_choose
                         aim_wrong_setups aim_example_roms PROPERTIES LABELS system)
endif()
