add_library(tw_pilot STATIC flicker.c pilot.c record.c sight.c survey.c tactics.c)
target_link_libraries(tw_pilot PUBLIC tw_game tw_host)

add_executable(pilot main.c)
target_link_libraries(pilot PRIVATE tw_pilot)
