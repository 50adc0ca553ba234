# The lab's panel. It needs the C library alone; whoever links it supplies the pen.

file(GLOB sources CONFIGURE_DEPENDS "*.c")
add_library(tw_panel STATIC ${sources})
target_link_libraries(tw_panel PUBLIC tw_game tw_aim_analysis tw_replay_writing)
