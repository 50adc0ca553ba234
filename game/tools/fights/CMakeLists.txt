add_library(tw_fights STATIC fights.c)
target_link_libraries(tw_fights PUBLIC tw_game tw_host)
