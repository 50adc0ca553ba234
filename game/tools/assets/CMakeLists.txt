add_library(tw_content STATIC card.c content.c demo.c required.c stage_order.c words.c
                              ../../host/words.c)
target_link_libraries(tw_content PUBLIC tw_waves tw_replay)

add_executable(compile_assets main.c)
target_link_libraries(compile_assets PRIVATE tw_content)
