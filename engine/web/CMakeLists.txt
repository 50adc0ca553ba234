# The web page's front end. This library is the list of sources for WebAssembly (cmake/Web.cmake).
# It is built for this machine too, so that the linters see it with or without those tools.

file(GLOB sources CONFIGURE_DEPENDS "*.c")
add_library(tw_web STATIC ${sources})
target_link_libraries(tw_web PUBLIC tw_frame)
