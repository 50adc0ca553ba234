add_library(tw_text STATIC file.c text.c words.c)
target_link_libraries(tw_text PUBLIC PkgConfig::GLIB)
