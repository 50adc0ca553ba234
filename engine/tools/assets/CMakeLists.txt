file(GLOB sources CONFIGURE_DEPENDS "*.c" "*/*.c")

add_library(tw_asset_compiler STATIC ${sources})
target_link_libraries(tw_asset_compiler PUBLIC
    tw_aim tw_chips tw_text PkgConfig::GLIB PkgConfig::SDL2_IMAGE PkgConfig::CJSON PkgConfig::EXPAT
    PkgConfig::ZLIB PkgConfig::ZSTD m)
