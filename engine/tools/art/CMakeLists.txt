add_executable(compile_art main.c)
target_link_libraries(compile_art PRIVATE tw_asset_compiler)
