# The portable engine, compiled for this machine. tw_machine supplies its hardware.h.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")
add_library(tw_core STATIC ${sources})
target_link_libraries(tw_core PUBLIC tw_machine)
