# Finds the tools for a web page, sets HAVE_WEB, and builds a page with them.

set(WASM_FLAGS --target=wasm32-wasi -O2 -std=gnu11)
set(NODE_TOOLS "${PROJECT_SOURCE_DIR}/node_modules/.bin")

set(HAVE_WEB OFF)
if(THETAWING_WEB)
    find_program(WASM_CLANG clang)
    # clang alone is not enough: it needs its linker and a C library for WebAssembly.
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/wasm_trial.c"
         CONTENT "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n")
    execute_process(COMMAND "${WASM_CLANG}" ${WASM_FLAGS} wasm_trial.c -o wasm_trial.wasm
                    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" RESULT_VARIABLE failure ERROR_QUIET)
    if(NOT failure AND EXISTS "${NODE_TOOLS}/esbuild")
        set(HAVE_WEB ON)
    elseif(THETAWING_TESTS)
        message(FATAL_ERROR "The tests need the tools that './run web' installs, or -DTHETAWING_WEB=OFF")
    else()
        message(STATUS "No tools for WebAssembly: building without the web page")
    endif()
endif()

# Adds to VARIABLE the library TARGET, and each of this project's libraries that it links.
function(linked_libraries variable target)
    if(TARGET ${target} AND NOT target IN_LIST ${variable})
        list(APPEND ${variable} ${target})
        get_target_property(links ${target} LINK_LIBRARIES)
        foreach(link ${links})
            linked_libraries(${variable} ${link})
        endforeach()
    endif()
    set(${variable} ${${variable}} PARENT_SCOPE)
endfunction()

# Compiles the C files of LIBRARY again for WebAssembly, and adds the objects to VARIABLE.
function(wasm_objects variable library includes)
    get_target_property(folder ${library} SOURCE_DIR)
    get_target_property(sources ${library} SOURCES)
    foreach(source ${sources})
        get_filename_component(source "${source}" ABSOLUTE BASE_DIR "${folder}")
        file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${source}")
        set(object "${CMAKE_CURRENT_BINARY_DIR}/wasm/${name}.o")
        get_filename_component(object_folder "${object}" DIRECTORY)
        file(MAKE_DIRECTORY "${object_folder}")
        get_property(definitions SOURCE "${source}" TARGET_DIRECTORY ${library}
                     PROPERTY COMPILE_DEFINITIONS)
        list(TRANSFORM definitions PREPEND -D)
        add_custom_command(OUTPUT "${object}"
            COMMAND "${WASM_CLANG}" ${WASM_FLAGS} -fvisibility=hidden ${definitions}
                    "-I$<JOIN:${includes},;-I>" -MD -MF "${object}.d" -c "${source}" -o "${object}"
            DEPENDS "${source}" DEPFILE "${object}.d" COMMAND_EXPAND_LISTS VERBATIM)
        list(APPEND ${variable} "${object}")
    endforeach()
    set(${variable} ${${variable}} PARENT_SCOPE)
endfunction()

# add_web_page(NAME LIBRARY target ASSETS target)
# Makes NAME.html in the top of the build folder from the calling folder's page.html, page.css and
# main.ts, and from LIBRARY and all that it links but ASSETS. The desktop program NAME then puts the
# assets in, just as it does a mod's.
function(add_web_page name)
    cmake_parse_arguments(ARG "" "LIBRARY;ASSETS" "" ${ARGN})
    linked_libraries(libraries ${ARG_LIBRARY})
    list(REMOVE_ITEM libraries ${ARG_ASSETS})
    foreach(library ${libraries})
        wasm_objects(objects ${library} "$<TARGET_PROPERTY:${ARG_LIBRARY},INCLUDE_DIRECTORIES>")
    endforeach()

    # Whatever is left undefined is the page's to supply. With the stack first, an overflow traps.
    add_custom_command(OUTPUT program.wasm
        COMMAND "${WASM_CLANG}" --target=wasm32-wasi -mexec-model=reactor -s ${objects} -o program.wasm
                -Wl,--export-dynamic,--export=malloc,--export=free,--import-undefined,--stack-first
                -Wl,-z,stack-size=262144
        DEPENDS ${objects} VERBATIM)

    file(GLOB_RECURSE scripts CONFIGURE_DEPENDS "*.ts" "${PROJECT_SOURCE_DIR}/engine/web/*.ts")
    set(bundler "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/BundlePage.cmake")
    add_custom_command(OUTPUT empty.html
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}"
                "-DESBUILD=${NODE_TOOLS}/esbuild" -P "${bundler}"
        DEPENDS program.wasm page.html page.css ${scripts} "${bundler}" VERBATIM)

    set(page "${PROJECT_BINARY_DIR}/${name}.html")
    if(HAVE_SDCC)
        set(cartridge ${name}_rom "${PROJECT_BINARY_DIR}/${name}.rom")
    endif()
    add_custom_command(OUTPUT "${page}" COMMAND ${name} web --page empty.html -o "${page}"
                       DEPENDS ${name} empty.html ${cartridge} VERBATIM)
    add_custom_target(${name}_page ALL DEPENDS "${page}")
    add_dependencies(${name}_page ${ARG_LIBRARY}) # for the headers that the build writes
endfunction()
