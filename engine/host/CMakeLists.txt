# tw_host: the game on software chips, with its replays and stored files. No SDL.

embed(drive_tcl openmsx/drive.tcl)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")
add_library(tw_host STATIC ${sources})
target_link_libraries(tw_host PUBLIC tw_game tw_assets tw_chips tw_text tw_replay
    PkgConfig::GLIB PkgConfig::ZLIB PkgConfig::INIH GIF::GIF m)

# Each calls the other: the game writes to the chips that the host holds.
target_link_libraries(tw_game INTERFACE tw_host)
