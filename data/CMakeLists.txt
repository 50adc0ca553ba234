# tw_assets: everything in this folder as assets.bin, asset_ids.h and, for the desktop, an object.

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS "*")
list(FILTER data_files EXCLUDE REGEX "/\\.[^/]*$")

# The list is an input too, so that removing a file rebuilds the image.
file(GENERATE OUTPUT "${GENERATED_DIR}/data_files.txt" CONTENT "${data_files}")

add_custom_command(OUTPUT "${GENERATED_DIR}/assets.bin"
    BYPRODUCTS "${GENERATED_DIR}/asset_ids.h"
    COMMAND compile_assets "${CMAKE_CURRENT_SOURCE_DIR}" "${GENERATED_DIR}"
    DEPENDS compile_assets ${data_files} "${GENERATED_DIR}/data_files.txt"
    COMMENT "Compiling the assets" VERBATIM)

set(embedder "${PROJECT_SOURCE_DIR}/engine/tools/assets/asset_image.c")
add_library(tw_assets STATIC "${embedder}" "${GENERATED_DIR}/assets.bin")
target_compile_definitions(tw_assets PRIVATE ASSET_IMAGE_PATH="${GENERATED_DIR}/assets.bin")
set_source_files_properties("${embedder}" PROPERTIES OBJECT_DEPENDS "${GENERATED_DIR}/assets.bin")

# A compiler cache does not see the file that the assembler includes.
set_target_properties(tw_assets PROPERTIES C_COMPILER_LAUNCHER "")
