file(GLOB sources CONFIGURE_DEPENDS "*.c" "*/*.c")
list(FILTER sources EXCLUDE REGEX "/(main|asset_image)\\.c$")

add_library(tw_asset_compiler STATIC ${sources})
target_link_libraries(tw_asset_compiler PUBLIC
    tw_aim tw_chips tw_replay tw_text PkgConfig::GLIB PkgConfig::SDL2_IMAGE PkgConfig::CJSON PkgConfig::ZLIB m)

add_executable(compile_assets main.c)
target_link_libraries(compile_assets PRIVATE tw_asset_compiler)
