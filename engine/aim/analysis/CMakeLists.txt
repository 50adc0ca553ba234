add_library(tw_aim_analysis STATIC cost.c grid.c heat.c names.c shot.c)
target_link_libraries(tw_aim_analysis PUBLIC tw_aim PkgConfig::GLIB)
