add_executable(aim_tables main.c)
target_link_libraries(aim_tables PRIVATE tw_aim_tables)
