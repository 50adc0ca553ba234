add_executable(store_actor store_actor.c)
target_link_libraries(store_actor PRIVATE hosted_game)

unit_test(test_machine LIBRARIES tw_machine)
unit_test(test_text LIBRARIES scratch)
unit_test(test_formats LIBRARIES scratch hosted_game)
unit_test(test_gif LIBRARIES scratch hosted_game)
unit_test(test_store LIBRARIES scratch hosted_game)
target_compile_definitions(test_store PRIVATE STORE_ACTOR="$<TARGET_FILE:store_actor>")
add_dependencies(test_store store_actor)
unit_test(test_playback LIBRARIES scratch hosted_game)

add_executable(replay_benchmark replay_benchmark.c)
target_link_libraries(replay_benchmark PRIVATE hosted_game)
