# The cartridge: thetawing.rom with the assembly kernels, and for comparison, as the target
# rom_plain, thetawing-plain.rom with their C twins.

if(NOT HAVE_SDCC)
    return()
endif()

function(bank number)
    foreach(place ${ARGN})
        set(bank_of_${place} ${number} PARENT_SCOPE)
    endforeach()
endfunction()

macro(paged_ram)
    list(APPEND paged_files ${ARGN})
endmacro()

include("${PROJECT_SOURCE_DIR}/game/msx/banks.cmake")

# add_to_plan(ROMS PLACE OBJECT): links OBJECT into each of ROMS, in the bank of PLACE.
function(add_to_plan roms place object)
    set(kind code)
    if(place IN_LIST paged_files)
        set(kind paged)
    endif()
    set(listed "${place}")
    while(NOT DEFINED bank_of_${listed})
        if(listed STREQUAL "")
            message(FATAL_ERROR "game/msx/banks.cmake gives ${place} no bank")
        endif()
        get_filename_component(listed "${listed}" DIRECTORY)
    endwhile()
    foreach(rom ${roms})
        set(${rom}_plan "${${rom}_plan}${kind} ${bank_of_${listed}} ${place} ${object}\n" PARENT_SCOPE)
        set(${rom}_objects ${${rom}_objects} "${object}" PARENT_SCOPE)
    endforeach()
endfunction()

file(GLOB_RECURSE includes CONFIGURE_DEPENDS "*.inc")
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS "kernels/*.s" "${PROJECT_SOURCE_DIR}/game/msx/*.s")
file(GLOB machine_sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "*.s")
file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     "${PROJECT_SOURCE_DIR}/engine/core/*.c" "${PROJECT_SOURCE_DIR}/game/*.c")
list(FILTER game_sources EXCLUDE REGEX "^game/(desktop|tools)/")

foreach(source ${machine_sources} ${game_sources})
    string(REGEX REPLACE "\\.[cs]$" "" place "${source}")
    get_filename_component(name "${source}" NAME_WE)
    string(REGEX MATCH "^[a-z]+" top "${source}")
    set(kernel "${PROJECT_SOURCE_DIR}/${top}/msx/kernels/${name}.s")
    set(roms tuned plain)
    if(source MATCHES "/kernels/" AND kernel IN_LIST kernels)
        set(object "${CMAKE_CURRENT_BINARY_DIR}/kernels/${name}.rel")
        z80_object("${object}" "${kernel}" DEPENDS ${includes})
        add_to_plan(tuned "${place}" "${object}")
        set(roms plain)
    endif()
    set(object "${CMAKE_CURRENT_BINARY_DIR}/objects/${place}.rel")
    if(source IN_LIST machine_sources)
        z80_object("${object}" "${PROJECT_SOURCE_DIR}/${source}" DEPENDS ${includes})
    else()
        z80_object("${object}" "${PROJECT_SOURCE_DIR}/${source}")
    endif()
    add_to_plan("${roms}" "${place}" "${object}")
endforeach()

foreach(object ${AIM_Z80_OBJECTS})
    string(REGEX REPLACE ".*/aim_(.*)\\.rel$" "engine/aim/\\1" place "${object}")
    add_to_plan("tuned;plain" "${place}" "${object}")
endforeach()

# SDCC's library, as a folder of objects.
execute_process(COMMAND "${SDCC}" -mz80 --print-search-dirs OUTPUT_VARIABLE search_folders)
string(REPLACE "\n" ";" search_folders "${search_folders}")
find_file(SDCC_LIBRARY z80.lib PATHS ${search_folders} NO_DEFAULT_PATH REQUIRED)
set(library "${CMAKE_CURRENT_BINARY_DIR}/library")
file(MAKE_DIRECTORY "${library}")
execute_process(COMMAND "${SDAR}" -x "${SDCC_LIBRARY}" WORKING_DIRECTORY "${library}"
                COMMAND_ERROR_IS_FATAL ANY)

# cartridge(ROM NAME): the rule for NAME.rom and NAME.sym.
function(cartridge rom name)
    set(plan "${CMAKE_CURRENT_BINARY_DIR}/${name}.plan")
    set(stem "${PROJECT_BINARY_DIR}/${name}")
    set(exact "${GENERATED_DIR}/aim_exact.bin")
    set(assets "${GENERATED_DIR}/assets.bin")
    file(GENERATE OUTPUT "${plan}" CONTENT
         "${${rom}_plan}data 16 radar-exact ${exact}\ndata 22 assets ${assets}\nlibrary ${library}\n")
    add_custom_command(OUTPUT "${stem}.rom" "${stem}.sym"
        COMMAND link_rom "${plan}" "${stem}.rom" "${stem}.sym"
        DEPENDS link_rom "${plan}" ${${rom}_objects} "${exact}" "${assets}"
        COMMENT "Linking ${name}.rom" VERBATIM)
endfunction()

cartridge(tuned thetawing)
add_custom_target(rom ALL DEPENDS "${PROJECT_BINARY_DIR}/thetawing.rom")
add_dependencies(rom tw_assets aim_z80)

cartridge(plain thetawing-plain)
add_custom_target(rom_plain DEPENDS "${PROJECT_BINARY_DIR}/thetawing-plain.rom")
add_dependencies(rom_plain rom)
if(THETAWING_TESTS)
    set_target_properties(rom_plain PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()
