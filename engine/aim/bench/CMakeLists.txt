# The Z80 benchmark. It runs as part of the build, and its figures are compiled into the program.

add_library(tw_aim_rig STATIC rig.c)
target_link_libraries(tw_aim_rig PUBLIC tw_z80 PRIVATE tw_text)
target_compile_definitions(tw_aim_rig PRIVATE SDCC="${SDCC}" SDAS="${SDAS}"
    TUNED_LIBRARY="${tuned_library}" PLAIN_LIBRARY="${plain_library}"
    EXACT_TABLE="${GENERATED_DIR}/aim_exact.bin")
add_dependencies(tw_aim_rig aim_z80)

add_executable(aim_bench main.c)
target_link_libraries(aim_bench PRIVATE tw_aim_rig tw_aim_kit)

set(costs "${GENERATED_DIR}/aim_costs.inc")
add_custom_command(OUTPUT "${costs}" COMMAND aim_bench "${costs}"
                   DEPENDS aim_bench "${tuned_library}" COMMENT "Timing the aim methods on a Z80"
                   VERBATIM)
add_custom_target(aim_costs DEPENDS "${costs}")
add_dependencies(tw_aim_analysis aim_costs)
set_source_files_properties(../analysis/cost.c TARGET_DIRECTORY tw_aim_analysis
                            PROPERTIES COMPILE_DEFINITIONS AIM_HAVE_COSTS)
