# Three libraries, because each is needed to build the next: the tables make the aim library, and
# its figures make the benchmark whose results are the costs.
add_library(tw_aim_tables STATIC grid.c tables.c)
target_link_libraries(tw_aim_tables PUBLIC PkgConfig::GLIB m)

add_library(tw_aim_figures STATIC heat.c names.c shot.c)
target_link_libraries(tw_aim_figures PUBLIC tw_aim tw_aim_tables)

add_library(tw_aim_analysis STATIC cost.c)
target_link_libraries(tw_aim_analysis PUBLIC tw_aim_figures)
