# These are apart because each is needed to build the next: the tables make the aim library, and its
# figures make the benchmark whose results are the costs. Only the tables need GLib.
add_library(tw_aim_grid STATIC grid.c)
target_link_libraries(tw_aim_grid PUBLIC m)

add_library(tw_aim_tables STATIC tables.c)
target_link_libraries(tw_aim_tables PUBLIC tw_aim_grid PkgConfig::GLIB)

add_library(tw_aim_figures STATIC heat.c names.c shot.c)
target_link_libraries(tw_aim_figures PUBLIC tw_aim tw_aim_grid)

add_library(tw_aim_analysis STATIC cost.c)
target_link_libraries(tw_aim_analysis PUBLIC tw_aim_figures)
