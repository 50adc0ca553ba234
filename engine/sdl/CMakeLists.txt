# The desktop front end.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")

embed(icon_png "${PROJECT_SOURCE_DIR}/packaging/thetawing.png")

add_library(tw_sdl STATIC ${sources})
target_compile_definitions(tw_sdl PUBLIC THETAWING_VERSION="${PROJECT_VERSION}")
target_link_libraries(tw_sdl PUBLIC
    PkgConfig::GLIB PkgConfig::POPT PkgConfig::SDL2 PkgConfig::SDL2_IMAGE PkgConfig::SDL2_TTF
    PkgConfig::FONTCONFIG PkgConfig::CAIRO PkgConfig::CJSON m
    tw_host tw_chips tw_aim_analysis)
