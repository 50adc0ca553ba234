add_library(tw_descriptor STATIC words.c)
