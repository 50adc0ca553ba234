add_executable(aim_tables main.c "${PROJECT_SOURCE_DIR}/engine/aim/analysis/grid.c")
target_link_libraries(aim_tables PRIVATE PkgConfig::GLIB m)
set_target_properties(aim_tables PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
