add_library(tw_text STATIC file.c file_write.c output.c progress.c text.c words.c)
target_link_libraries(tw_text PUBLIC PkgConfig::GLIB)
