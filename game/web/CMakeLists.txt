# Theta Wing as a web page. docs/web.md describes it.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")
add_library(tw_page STATIC ${sources})
target_link_libraries(tw_page PUBLIC tw_panel tw_web)

if(HAVE_WEB)
    add_web_page(thetawing LIBRARY tw_page ASSETS tw_assets)
endif()
