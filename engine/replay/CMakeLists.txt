# tw_replay_writing needs the C library alone.
add_library(tw_replay_writing STATIC changes.c spell.c)
target_link_libraries(tw_replay_writing PUBLIC tw_descriptor)

add_library(tw_replay STATIC fields.c read.c replay.c track.c write.c)
target_link_libraries(tw_replay PUBLIC tw_replay_writing tw_text PkgConfig::ZLIB)
