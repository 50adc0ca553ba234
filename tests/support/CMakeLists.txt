add_library(scratch STATIC scratch.c)
target_link_libraries(scratch PUBLIC tw_text PkgConfig::CMOCKA)

# hosted_game: the engine's host, with Theta Wing already in its machine.
add_library(insert_game OBJECT insert_game.c)
add_library(hosted_game INTERFACE)
target_sources(hosted_game INTERFACE $<TARGET_OBJECTS:insert_game>)
target_link_libraries(hosted_game INTERFACE tw_game tw_host)
