# Finds the Z80 tool chain, sets HAVE_SDCC, and compiles single files with it.

set(tested_sdcc_versions 4.2.0 4.5.0)

set(HAVE_SDCC OFF)
if(THETAWING_CARTRIDGE)
    find_program(SDCC sdcc)
    find_program(SDAS sdasz80)
    find_program(SDLD sdldz80)
    find_program(SDAR sdar)
    if(SDCC)
        execute_process(COMMAND "${SDCC}" --version OUTPUT_VARIABLE sdcc_version)
        string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" sdcc_version "${sdcc_version}")
    endif()
    # Older compilers pass arguments on the stack, and the assembly expects them in registers.
    if(SDAS AND SDLD AND SDAR AND sdcc_version VERSION_GREATER_EQUAL 4.2)
        set(HAVE_SDCC ON)
        if(NOT sdcc_version IN_LIST tested_sdcc_versions)
            list(JOIN tested_sdcc_versions " and " tested)
            message(WARNING "SDCC ${sdcc_version} is untested: the cartridge is tested with ${tested}")
        endif()
    elseif(THETAWING_TESTS)
        message(FATAL_ERROR "The tests need SDCC 4.2 or later, or -DTHETAWING_CARTRIDGE=OFF")
    else()
        message(STATUS "No SDCC 4.2 or later: building the desktop game without the cartridge")
    endif()
endif()

set(SDCC_PEEPHOLES "${CMAKE_CURRENT_LIST_DIR}/sdcc.peep")
set(SDCC_FLAGS -mz80 --std-c11 --opt-code-speed --peep-file "${SDCC_PEEPHOLES}")
if(THETAWING_WERROR)
    list(APPEND SDCC_FLAGS --Werror)
endif()
if(sdcc_version VERSION_GREATER_EQUAL 4.5)
    # MendPeepholes.cmake reads the verbose comments. Warning 110, that the optimizer removed a
    # branch, is given here for SDCC's own code when a byte is divided by a power of two.
    list(APPEND SDCC_FLAGS --fverbose-asm --disable-warning 110)
endif()

# z80_object(OBJECT SOURCE [FLAGS ...] [DEPENDS ...])
# Compiles a .c file or assembles a .s file into OBJECT, a .rel file. C headers are tracked;
# DEPENDS names generated headers and the .inc files that assembly includes. FromC.cmake says how
# assembly takes constants from C.
function(z80_object object source)
    cmake_parse_arguments(ARG "" "" "FLAGS;DEPENDS" ${ARGN})
    get_filename_component(folder "${object}" DIRECTORY)
    file(MAKE_DIRECTORY "${folder}")
    set(includes "-I${PROJECT_SOURCE_DIR}" "-I${GENERATED_DIR}")
    set(folders ${includes} ${ARG_FLAGS})
    list(FILTER folders INCLUDE REGEX "^-I")
    if(source MATCHES "\\.s$")
        set(from_c "${object}.from_c")
        set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/FromC.cmake")
        list(TRANSFORM folders REPLACE "^-I" "" OUTPUT_VARIABLE paths)
        add_custom_command(OUTPUT "${object}"
            COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${source}" "-DFOLDER=${from_c}"
                    "-DINCLUDES=${paths}" "-DSDCC=${SDCC}" -P "${script}"
            COMMAND "${CMAKE_C_COMPILER}" -MM -MQ "${object}" -MF "${object}.d" ${folders}
                    "${from_c}/from_c.c"
            COMMAND "${SDAS}" -g -l -o "-I${from_c}" ${includes} ${ARG_FLAGS} "${object}" "${source}"
            DEPENDS "${source}" "${script}" ${ARG_DEPENDS} DEPFILE "${object}.d" VERBATIM)
    else()
        set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/MendPeepholes.cmake")
        # SDCC's own -MD mishandles paths with spaces, so the host compiler lists the headers.
        add_custom_command(OUTPUT "${object}"
            COMMAND "${CMAKE_C_COMPILER}" -MM -MQ "${object}" -MF "${object}.d" ${folders} "${source}"
            COMMAND "${SDCC}" ${SDCC_FLAGS} ${includes} ${ARG_FLAGS} -c "${source}" -o "${object}"
            COMMAND "${CMAKE_COMMAND}" "-DOBJECT=${object}" "-DSDAS=${SDAS}" -P "${script}"
            DEPENDS "${source}" "${SDCC_PEEPHOLES}" "${script}" ${ARG_DEPENDS}
            DEPFILE "${object}.d" VERBATIM)
    endif()
endfunction()
