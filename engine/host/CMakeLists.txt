# tw_machine: any game on software chips. It needs the C library alone.
set(machine_sources checksum.c machine.c pacer.c sample_budget.c score_list.c trial_record.c trials.c
                    volume.c)
add_library(tw_machine STATIC ${machine_sources})
target_link_libraries(tw_machine PUBLIC tw_chips tw_descriptor)

# tw_frame: a tick of that machine as a recording holds it. The C library alone, too.
add_library(tw_frame STATIC replay/frame.c)
target_link_libraries(tw_frame PUBLIC tw_core tw_replay_writing)

# tw_host: that machine's replays, stored files and runs in openMSX. No SDL.
embed(drive_tcl openmsx/drive.tcl)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*.c")
list(REMOVE_ITEM sources ${machine_sources} asset_image.c replay/frame.c)
add_library(tw_host STATIC ${sources})
target_link_libraries(tw_host PUBLIC tw_frame tw_machine tw_text tw_replay
    PkgConfig::GLIB PkgConfig::ZLIB PkgConfig::INIH GIF::GIF m)
