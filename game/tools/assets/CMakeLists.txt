add_executable(compile_assets main.c demo.c)
target_link_libraries(compile_assets PRIVATE tw_waves tw_replay)
