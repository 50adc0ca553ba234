# add_game(NAME [PREFIX prefix] [DATA folder] [ASSET_COMPILER target] [LIBRARIES library...])
#
# Builds the calling folder as the desktop program NAME and the cartridge NAME.rom, both in the top
# of the build folder. docs/engine.md walks through it. The folder holds:
#
#   host/      C for every machine but the MSX, such as a descriptor that several programs share
#   desktop/   main.c, which gets NAME as GAME_NAME; any other files come in LIBRARIES
#   msx/       banks.cmake and assembly kernels, if the game needs them
#   data/      pictures, maps and music, unless DATA names another folder
#
# A folder with a CMakeLists.txt of its own is left alone. Every other C file is the portable game.
# The targets are NAME, NAME_rom, and the libraries
# PREFIX_assets and PREFIX_game. PREFIX is NAME unless it is given.
function(add_game name)
    cmake_parse_arguments(GAME "" "PREFIX;DATA;ASSET_COMPILER" "LIBRARIES" ${ARGN})
    if(NOT GAME_PREFIX)
        set(GAME_PREFIX ${name})
    endif()
    if(NOT GAME_DATA)
        set(GAME_DATA "${CMAKE_CURRENT_SOURCE_DIR}/data")
    endif()
    if(NOT GAME_ASSET_COMPILER)
        set(GAME_ASSET_COMPILER compile_art)
    endif()
    set(generated "${GENERATED_DIR}/games/${name}")
    add_game_assets(${GAME_PREFIX}_assets "${GAME_DATA}" ${GAME_ASSET_COMPILER} "${generated}")

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*.c")
    file(GLOB apart RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*/CMakeLists.txt")
    list(TRANSFORM apart REPLACE "/.*" "")
    list(JOIN apart "|" apart)
    list(FILTER sources EXCLUDE REGEX "^(desktop|${apart})/")
    add_library(${GAME_PREFIX}_game STATIC ${sources})
    target_link_libraries(${GAME_PREFIX}_game PUBLIC ${GAME_PREFIX}_assets tw_core tw_aim)

    add_executable(${name} desktop/main.c)
    target_compile_definitions(${name} PRIVATE GAME_NAME="${name}")
    target_link_libraries(${name} PRIVATE ${GAME_LIBRARIES} ${GAME_PREFIX}_game tw_sdl)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

    if(HAVE_SDCC)
        list(FILTER sources EXCLUDE REGEX "^host/")
        add_cartridge(${name} ${GAME_PREFIX}_assets "${generated}" ${sources})
    endif()
endfunction()

# Compiles DATA into assets.bin and asset_ids.h in GENERATED. LIBRARY embeds the first, and lets
# its users include the second.
function(add_game_assets library data compiler generated)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${data}/*")
    list(FILTER files EXCLUDE REGEX "/\\.[^/]*$")
    # The list is an input too, so that removing a file rebuilds the image.
    file(GENERATE OUTPUT "${generated}/data_files.txt" CONTENT "${files}")

    set(image "${generated}/assets.bin")
    add_custom_command(OUTPUT "${image}" BYPRODUCTS "${generated}/asset_ids.h"
        COMMAND ${compiler} "${data}" "${generated}"
        DEPENDS ${compiler} ${files} "${generated}/data_files.txt"
        COMMENT "Compiling the assets" VERBATIM)

    set(embedder "${PROJECT_SOURCE_DIR}/engine/host/asset_image.c")
    add_library(${library} STATIC "${embedder}" "${image}")
    target_compile_definitions(${library} PRIVATE ASSET_IMAGE_PATH="${image}")
    target_include_directories(${library} INTERFACE "${generated}")
    set_source_files_properties("${embedder}" PROPERTIES OBJECT_DEPENDS "${image}")
    # A compiler cache does not see the file that the assembler includes.
    set_target_properties(${library} PROPERTIES C_COMPILER_LAUNCHER "")
endfunction()
