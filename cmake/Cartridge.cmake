# Links a game's cartridge. Game.cmake calls it; docs/cartridge.md has the memory map.
#
# The linker reads a plan, with a line for each object and its bank. Objects are gathered as
# "PLACE=FILE" pairs, where the place is the source's path in the project, without its extension.

set(FIRST_CODE_BANK 2)
set(EXACT_TABLE_BANK 16) # AIM_EXACT_FIRST_BANK
set(FIRST_ASSET_BANK 22) # ASSET_FIRST_BANK

# ---- The two commands of a banks.cmake ----

# bank(NAME PLACE...): puts folders or files in the bank NAME. The bank `fixed` is always mapped;
# the others are switched, and get their numbers in the order in which they are first named.
# Of two lines that name one place, the first decides.
macro(bank bank_name)
    foreach(place ${ARGN})
        list(APPEND banked_places ${place})
        list(APPEND banks_of_places ${bank_name})
    endforeach()
    if(NOT "${bank_name}" STREQUAL "fixed" AND NOT "${bank_name}" IN_LIST switched_banks)
        list(APPEND switched_banks ${bank_name})
    endif()
endmacro()

# paged_ram(FILE...): the variables of each of these C files begin on a 256-byte page.
macro(paged_ram)
    list(APPEND paged_places ${ARGN})
endmacro()

# The bank of the longest listed place that holds PLACE, as the plan writes it. Reads the lists that
# bank() made.
function(find_bank result place)
    while(NOT place IN_LIST banked_places)
        get_filename_component(place "${place}" DIRECTORY)
    endwhile()
    list(FIND banked_places "${place}" index)
    list(GET banks_of_places ${index} bank)
    if(NOT bank STREQUAL "fixed")
        list(FIND switched_banks ${bank} index)
        math(EXPR bank "${FIRST_CODE_BANK} + ${index}")
    endif()
    set(${result} ${bank} PARENT_SCOPE)
endfunction()

# ---- Objects ----

# z80_objects(TUNED PLAIN KERNEL_FOLDER SOURCE...)
# Compiles the sources, and sets TUNED and PLAIN to their pairs. In TUNED, KERNEL_FOLDER/NAME.s
# stands in for its twin, a kernels/NAME.c.
function(z80_objects tuned_result plain_result kernel_folder)
    cmake_parse_arguments(ARG "" "" "FLAGS" ${ARGN})
    file(GLOB_RECURSE includes CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/engine/msx/*.inc"
         "${kernel_folder}/*.inc")
    file(GLOB kernels CONFIGURE_DEPENDS "${kernel_folder}/*.s")
    set(tuned "")
    set(plain "")
    foreach(source ${ARG_UNPARSED_ARGUMENTS})
        get_filename_component(source "${source}" ABSOLUTE)
        get_filename_component(name "${source}" NAME_WE)
        file(RELATIVE_PATH place "${PROJECT_SOURCE_DIR}" "${source}")
        string(REGEX REPLACE "\\.[cs]$" "" place "${place}")
        set(object "${CMAKE_CURRENT_BINARY_DIR}/objects/${place}.rel")
        z80_object("${object}" "${source}" FLAGS ${ARG_FLAGS} DEPENDS ${includes})
        list(APPEND plain "${place}=${object}")
        if(place MATCHES "/kernels/" AND "${kernel_folder}/${name}.s" IN_LIST kernels)
            set(object "${CMAKE_CURRENT_BINARY_DIR}/kernels/${name}.rel")
            z80_object("${object}" "${kernel_folder}/${name}.s" FLAGS ${ARG_FLAGS}
                       DEPENDS ${includes})
        endif()
        list(APPEND tuned "${place}=${object}")
    endforeach()
    set(${tuned_result} ${tuned} PARENT_SCOPE)
    set(${plain_result} ${plain} PARENT_SCOPE)
endfunction()

function(files_of_pairs result)
    list(TRANSFORM ARGN REPLACE "^[^=]*=(.*)$" "\\1" OUTPUT_VARIABLE files)
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# ---- Linking ----

# link_cartridge(TARGET NAME ASSET_IMAGE CHECKER PAIR...): makes NAME.rom and NAME.sym.
# A ROM that fails CHECKER, on the game's replays in msx/self_check, is left as NAME.unchecked.rom.
function(link_cartridge target name assets checker)
    set(lines "")
    foreach(pair ${ARGN})
        string(REGEX REPLACE "=.*" "" place "${pair}")
        files_of_pairs(object "${pair}")
        find_bank(bank "${place}")
        if(place IN_LIST paged_places)
            string(APPEND lines "paged ${bank} ${place} ${object}\n")
        else()
            string(APPEND lines "code ${bank} ${place} ${object}\n")
        endif()
    endforeach()
    set(exact "${GENERATED_DIR}/aim_exact.bin")
    string(APPEND lines "data ${EXACT_TABLE_BANK} radar-exact ${exact}\n"
                        "data ${FIRST_ASSET_BANK} assets ${assets}\n"
                        "library ${SDCC_LIBRARY_FOLDER}\n")
    set(plan "${CMAKE_CURRENT_BINARY_DIR}/${name}.plan")
    file(GENERATE OUTPUT "${plan}" CONTENT "${lines}")

    set(stem "${PROJECT_BINARY_DIR}/${name}")
    files_of_pairs(objects ${ARGN})
    file(GLOB replays CONFIGURE_DEPENDS msx/self_check/*.twr)
    add_custom_command(OUTPUT "${stem}.rom" "${stem}.sym"
        COMMAND "${CMAKE_COMMAND}" -E rm -f "${stem}.rom" "${stem}.sym"
        COMMAND link_rom "${plan}" "${stem}.unchecked.rom" "${stem}.unchecked.sym"
        COMMAND ${checker} "${stem}.unchecked.rom" ${replays}
        COMMAND "${CMAKE_COMMAND}" -E rename "${stem}.unchecked.sym" "${stem}.sym"
        COMMAND "${CMAKE_COMMAND}" -E rename "${stem}.unchecked.rom" "${stem}.rom"
        DEPENDS link_rom ${checker} ${replays} "${plan}" ${objects} "${exact}" "${assets}"
        COMMENT "Linking and checking ${name}.rom" VERBATIM)
    add_custom_target(${target} ALL DEPENDS "${stem}.rom")
endfunction()

# add_cartridge(NAME ASSET_TARGET GENERATED SOURCE...)
# The target NAME_rom makes NAME.rom with the assembly kernels. For comparison, NAME_rom_plain makes
# NAME-plain.rom with their C twins.
function(add_cartridge name asset_target generated)
    file(RELATIVE_PATH game "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    include("${CMAKE_CURRENT_SOURCE_DIR}/msx/banks.cmake" OPTIONAL)
    include("${PROJECT_SOURCE_DIR}/engine/msx/banks.cmake")
    bank(fixed ${game})

    z80_objects(tuned plain "${CMAKE_CURRENT_SOURCE_DIR}/msx/kernels" ${ARGN} FLAGS "-I${generated}")

    # The desktop program again, with the check in place of the engine's program_main.
    set(checker ${name}_self_check)
    add_executable(${checker} desktop/main.c "${PROJECT_SOURCE_DIR}/engine/tools/self_check/main.c")
    get_target_property(libraries ${name} LINK_LIBRARIES)
    target_link_libraries(${checker} PRIVATE ${libraries} tw_agreement)
    target_compile_definitions(${checker} PRIVATE "$<TARGET_PROPERTY:${name},COMPILE_DEFINITIONS>")

    link_cartridge(${name}_rom ${name} "${generated}/assets.bin" ${checker}
                   ${ENGINE_Z80_TUNED} ${tuned} ${AIM_Z80_PAIRS})
    add_dependencies(${name}_rom ${asset_target} engine_z80 aim_z80)

    link_cartridge(${name}_rom_plain ${name}-plain "${generated}/assets.bin" ${checker}
                   ${ENGINE_Z80_PLAIN} ${plain} ${AIM_Z80_PAIRS})
    add_dependencies(${name}_rom_plain ${name}_rom engine_z80_plain)
    set_target_properties(${name}_rom_plain PROPERTIES EXCLUDE_FROM_ALL ON)
endfunction()
