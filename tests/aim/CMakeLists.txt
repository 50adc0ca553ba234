unit_test(test_aim_definitions LIBRARIES tw_aim_analysis)
unit_test(test_aim_on_top LIBRARIES tw_aim_analysis)

# aim_script(NAME FIRST_ARGUMENT [LATER_ARGUMENT...])
function(aim_script name first)
    add_test(NAME aim_${name} COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" "${first}"
                                      "${PROJECT_SOURCE_DIR}" ${ARGN})
endfunction()

aim_script(commands $<TARGET_FILE:thetawing>)

if(HAVE_SDCC)
    unit_test(test_z80_machine LIBRARIES tw_z80)
    unit_test(test_aim_on_z80 LIBRARIES tw_aim_analysis tw_aim_rig LABELS system)
    add_dependencies(test_aim_on_z80 aim_z80_plain)

    add_executable(table_check table_check.c)
    target_link_libraries(table_check PRIVATE tw_z80 m ${CMAKE_DL_LIBS})
    set_target_properties(table_check PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    aim_script(tables $<TARGET_FILE:thetawing> $<TARGET_FILE:table_check>)
    aim_script(installed "${PROJECT_BINARY_DIR}/engine/aim")
    aim_script(figures $<TARGET_FILE:thetawing>)
    set_tests_properties(aim_tables aim_installed aim_figures PROPERTIES LABELS system)
endif()
