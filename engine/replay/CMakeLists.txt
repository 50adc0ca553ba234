add_library(tw_replay STATIC fields.c read.c replay.c track.c write.c)
target_link_libraries(tw_replay PUBLIC tw_descriptor tw_text PkgConfig::ZLIB)
