# The desktop front end.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")
add_library(tw_sdl STATIC ${sources})
target_link_libraries(tw_sdl PUBLIC tw_host tw_rom PkgConfig::GLIB PkgConfig::SDL2 PkgConfig::SDL2_IMAGE
    PkgConfig::SDL2_TTF PkgConfig::FONTCONFIG PkgConfig::LZMA m)
