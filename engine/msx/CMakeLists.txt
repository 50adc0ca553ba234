# The engine's share of every cartridge. cmake/Cartridge.cmake links it with a game.

if(NOT HAVE_SDCC)
    return()
endif()

file(GLOB start_up CONFIGURE_DEPENDS "*.s")
file(GLOB_RECURSE core CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/engine/core/*.c")
z80_objects(tuned plain "${CMAKE_CURRENT_SOURCE_DIR}/kernels" ${start_up} ${core})
set(ENGINE_Z80_TUNED "${tuned}" CACHE INTERNAL "The engine's objects, with the assembly kernels")
set(ENGINE_Z80_PLAIN "${plain}" CACHE INTERNAL "The engine's objects, with the kernels' C twins")

files_of_pairs(objects ${tuned})
add_custom_target(engine_z80 DEPENDS ${objects})
files_of_pairs(objects ${plain})
add_custom_target(engine_z80_plain DEPENDS ${objects})
add_dependencies(engine_z80_plain engine_z80)

list(TRANSFORM AIM_Z80_OBJECTS REPLACE "^.*/aim_([^/]*)\\.rel$" "engine/aim/\\1=\\0"
     OUTPUT_VARIABLE aim)
set(AIM_Z80_PAIRS "${aim}" CACHE INTERNAL "The aim library's objects, each after its place")

# The linker takes SDCC's library as a folder of objects.
execute_process(COMMAND "${SDCC}" -mz80 --print-search-dirs OUTPUT_VARIABLE search_folders)
string(REPLACE "\n" ";" search_folders "${search_folders}")
find_file(SDCC_LIBRARY z80.lib PATHS ${search_folders} NO_DEFAULT_PATH REQUIRED)
set(SDCC_LIBRARY_FOLDER "${CMAKE_CURRENT_BINARY_DIR}/library" CACHE INTERNAL "z80.lib, unpacked")
file(MAKE_DIRECTORY "${SDCC_LIBRARY_FOLDER}")
execute_process(COMMAND "${SDAR}" -x "${SDCC_LIBRARY}" WORKING_DIRECTORY "${SDCC_LIBRARY_FOLDER}"
                COMMAND_ERROR_IS_FATAL ANY)
