set(modules fold ratio ratio_fine square polar pythagoras radar radar_quarter radar_fine
            radar_exact logtable atan2 lead turn patterns mover methods names)

set(tables "${GENERATED_DIR}/aim_exact.bin" "${GENERATED_DIR}/aim_tables/exact_cells.h")
foreach(table radar_cells radar_columns quarter_cells fine_cells sine_pixels sine_sixteenths
              logarithms powers arctangents hypotenuses squares roots reciprocals)
    list(APPEND tables "${GENERATED_DIR}/aim_tables/${table}.h"
                       "${GENERATED_DIR}/aim_tables/${table}.inc")
endforeach()
add_custom_command(OUTPUT ${tables} COMMAND aim_tables "${GENERATED_DIR}" DEPENDS aim_tables VERBATIM)
add_custom_target(aim_generated DEPENDS ${tables})

list(TRANSFORM modules APPEND .c OUTPUT_VARIABLE sources)
add_library(tw_aim STATIC ${sources})
add_dependencies(tw_aim aim_generated)
target_link_libraries(tw_aim PUBLIC m)

if(HAVE_SDCC)
    # A module's assembly twin in z80/ takes the place of its C.
    file(GLOB includes CONFIGURE_DEPENDS z80/*)
    set(objects "")
    foreach(module ${modules})
        set(object "${CMAKE_CURRENT_BINARY_DIR}/z80/aim_${module}.rel")
        if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/z80/${module}.s")
            z80_object("${object}" "${CMAKE_CURRENT_SOURCE_DIR}/z80/${module}.s"
                       FLAGS "-I${CMAKE_CURRENT_SOURCE_DIR}/z80" DEPENDS ${tables} ${includes})
        else()
            z80_object("${object}" "${CMAKE_CURRENT_SOURCE_DIR}/${module}.c" DEPENDS ${tables})
        endif()
        list(APPEND objects "${object}")
    endforeach()
    set(AIM_Z80_OBJECTS "${objects}" CACHE INTERNAL "The aim library's objects for the cartridge")
    add_custom_target(aim_z80 DEPENDS ${objects})
    add_dependencies(aim_z80 aim_generated)
endif()

add_subdirectory(analysis)
