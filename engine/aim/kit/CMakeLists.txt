# The aim kit: the twins in other assemblers' syntax, radars of any size, and other people's methods.

find_library(CSV_LIBRARY csv REQUIRED)

# The assembly files go into the program, as rows of files.c's table.
file(GLOB assembly CONFIGURE_DEPENDS "*.s" "../z80/*.s" "../z80/*.inc")
set(rows "")
foreach(path ${assembly})
    get_filename_component(name "${path}" NAME)
    embed("aim_kit/${name}" "${path}")
    string(APPEND rows "{\"${name}\", (const char[]){\n#include \"aim_kit/${name}.inc\"\n0}},\n")
endforeach()
file(CONFIGURE OUTPUT "${GENERATED_DIR}/aim_kit_files.inc" CONTENT "${rows}")

add_library(tw_aim_kit STATIC custom_binary.c custom_csv.c expand.c expression.c files.c listing.c
                              measure.c print.c routine.c routine_grid.c source.c)
target_link_libraries(tw_aim_kit PUBLIC tw_aim_figures tw_aim_tables PRIVATE tw_text "${CSV_LIBRARY}")

if(TARGET tw_z80)
    find_library(Z80EX_DASM_LIBRARY z80ex_dasm REQUIRED)
    target_sources(tw_aim_kit PRIVATE assemble.c meter.c)
    target_include_directories(tw_aim_kit SYSTEM PRIVATE "${Z80EX_INCLUDE_DIR}")
    target_link_libraries(tw_aim_kit PRIVATE tw_z80 "${Z80EX_DASM_LIBRARY}")
else()
    target_sources(tw_aim_kit PRIVATE without_z80ex.c)
endif()
