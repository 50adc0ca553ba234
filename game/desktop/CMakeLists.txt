# All of the desktop program but main.c, so that tests can link its parts.

embed(icon_png "${PROJECT_SOURCE_DIR}/packaging/thetawing.png")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.c"
                         "${CMAKE_CURRENT_SOURCE_DIR}/lab/cairo_pen.c")

# Apart, because the panel calls it and the rest calls the panel.
add_library(tw_cairo_pen STATIC lab/cairo_pen.c)
target_link_libraries(tw_cairo_pen PUBLIC PkgConfig::CAIRO PkgConfig::FONTCONFIG m)

add_library(tw_desktop STATIC ${sources})
target_compile_definitions(tw_desktop PUBLIC THETAWING_VERSION="${PROJECT_VERSION}")
target_link_libraries(tw_desktop PUBLIC tw_panel tw_cairo_pen tw_content tw_fights tw_sdl tw_aim_kit
                                        PkgConfig::CJSON)

# Mods are compiled over these folders, which the program finds beside itself until it is installed.
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/data" "${PROJECT_BINARY_DIR}/thetawing-data" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/examples/mod" "${PROJECT_BINARY_DIR}/thetawing-starter" SYMBOLIC)
