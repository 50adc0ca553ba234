file(GLOB sources CONFIGURE_DEPENDS "*.c")
add_library(tw_waves STATIC ${sources})
target_link_libraries(tw_waves PUBLIC tw_asset_compiler tw_aim)
