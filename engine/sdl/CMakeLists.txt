# The desktop program. All but main.c is a library, so that tests can link its parts.

pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET cairo)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.c")

set(icon "${PROJECT_SOURCE_DIR}/packaging/thetawing.png")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${icon}")
file(READ "${icon}" icon_bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," icon_bytes "${icon_bytes}")
file(CONFIGURE OUTPUT "${GENERATED_DIR}/icon_png.h"
     CONTENT "static const unsigned char icon_png[] = {${icon_bytes}};\n")

add_library(tw_sdl STATIC ${sources})
target_compile_definitions(tw_sdl PUBLIC THETAWING_VERSION="${PROJECT_VERSION}")
target_link_libraries(tw_sdl PUBLIC
    PkgConfig::GLIB PkgConfig::POPT PkgConfig::SDL2 PkgConfig::SDL2_IMAGE PkgConfig::SDL2_TTF
    PkgConfig::FONTCONFIG PkgConfig::CAIRO PkgConfig::CJSON m
    tw_host tw_chips tw_aim_analysis)

add_executable(thetawing main.c)
target_link_libraries(thetawing PRIVATE tw_sdl)
