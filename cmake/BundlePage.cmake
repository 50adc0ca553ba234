# Run by Web.cmake beside program.wasm. Writes empty.html: FOLDER's page.html with the program, its
# script and its style inside, and as yet no assets.

file(ARCHIVE_CREATE OUTPUT program.wasm.xz PATHS program.wasm FORMAT raw COMPRESSION XZ)

# xz-decompress imports stream/web but uses it only under Node.js, so it gets an empty module.
set(ENV{NODE_PATH} "${CMAKE_CURRENT_BINARY_DIR}")
execute_process(COMMAND "${ESBUILD}" "${FOLDER}/main.ts" --bundle --minify --target=es2022
                        --loader:.xz=base64 --loader:.png=dataurl --log-level=warning
                        --alias:stream/web=data:text/javascript,
                OUTPUT_VARIABLE SCRIPT COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${ESBUILD}" "${FOLDER}/page.css" --minify --log-level=warning
                OUTPUT_VARIABLE STYLE COMMAND_ERROR_IS_FATAL ANY)

file(READ "${FOLDER}/page.html" page)
string(REPLACE "/* STYLE */" "${STYLE}" page "${page}")
string(REPLACE "/* SCRIPT */" "${SCRIPT}" page "${page}")
file(WRITE empty.html "${page}")
