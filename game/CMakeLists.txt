# tw_game: the portable code, compiled for this machine. Its user supplies engine/core/hardware.h.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c" "${PROJECT_SOURCE_DIR}/engine/core/*.c")
list(FILTER sources EXCLUDE REGEX "/game/(desktop|tools)/")
add_library(tw_game STATIC ${sources})
add_dependencies(tw_game tw_assets)
target_link_libraries(tw_game PUBLIC tw_aim)
