set(modules fold ratio ratio_fine square polar pythagoras radar radar_quarter radar_fine
            radar_exact logtable atan2 random lead turn patterns mover methods names
            fixed radar_fixed logtable_fixed)

set(tables "${GENERATED_DIR}/aim_exact.bin" "${GENERATED_DIR}/aim_tables/exact_cells.h"
           "${GENERATED_DIR}/aim_tables/cosines.inc")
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

include(Install.cmake)
add_subdirectory(analysis)
add_subdirectory(kit)

# z80_library(LIBRARY OBJECT...)
function(z80_library library)
    add_custom_command(OUTPUT "${library}" COMMAND "${CMAKE_COMMAND}" -E rm -f "${library}"
                       COMMAND "${SDAR}" -rc "${library}" ${ARGN} DEPENDS ${ARGN} VERBATIM)
endfunction()

if(HAVE_SDCC)
    file(GLOB twins CONFIGURE_DEPENDS z80/*)
    # The cartridge's linker aligns the tables itself. This copy is found first.
    file(CONFIGURE OUTPUT z80/page_check.inc CONTENT "CHECK_PAGES_AT_START = 0\n")
    set(tuned "")
    set(plain "")
    foreach(module ${modules})
        set(source "${CMAKE_CURRENT_SOURCE_DIR}/${module}.c")
        set(twin "${CMAKE_CURRENT_SOURCE_DIR}/z80/${module}.s")
        set(object "${CMAKE_CURRENT_BINARY_DIR}/z80/aim_${module}.rel")
        if(twin IN_LIST twins)
            z80_object("${object}" "${twin}"
                       FLAGS "-I${CMAKE_CURRENT_BINARY_DIR}/z80" "-I${CMAKE_CURRENT_SOURCE_DIR}/z80"
                       DEPENDS ${tables} ${twins})
            list(APPEND tuned "${object}")
            set(object "${CMAKE_CURRENT_BINARY_DIR}/plain/aim_${module}.rel")
        elseif(NOT module MATCHES "^(fold|mover)$") # no twin needs these
            list(APPEND tuned "${object}")
        endif()
        z80_object("${object}" "${source}" DEPENDS ${tables})
        list(APPEND plain "${object}")
    endforeach()
    set(any_speed ${tuned})
    list(FILTER any_speed EXCLUDE REGEX "fixed\\.rel$")
    set(AIM_Z80_OBJECTS "${any_speed}" CACHE INTERNAL "The aim library's objects for the cartridge")

    set(tuned_library "${CMAKE_CURRENT_BINARY_DIR}/z80/aim.lib")
    z80_library("${tuned_library}" ${tuned})
    add_custom_target(aim_z80 DEPENDS "${tuned_library}")
    add_dependencies(aim_z80 aim_generated)

    set(plain_library "${CMAKE_CURRENT_BINARY_DIR}/plain/aim.lib")
    z80_library("${plain_library}" ${plain})
    add_custom_target(aim_z80_plain DEPENDS "${plain_library}")
    add_dependencies(aim_z80_plain aim_z80)

    add_subdirectory(bench)
endif()
