add_executable(aim_tables main.c "${PROJECT_SOURCE_DIR}/engine/aim/analysis/grid.c")
target_link_libraries(aim_tables PRIVATE PkgConfig::GLIB m)
