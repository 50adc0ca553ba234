add_executable(store_actor store_actor.c)
target_link_libraries(store_actor PRIVATE tw_host)

unit_test(test_text LIBRARIES scratch)
unit_test(test_formats LIBRARIES scratch tw_host)
unit_test(test_gif LIBRARIES scratch tw_host)
unit_test(test_store LIBRARIES scratch tw_host)
target_compile_definitions(test_store PRIVATE STORE_ACTOR="$<TARGET_FILE:store_actor>")
add_dependencies(test_store store_actor)
unit_test(test_playback LIBRARIES scratch tw_host)

add_executable(replay_benchmark replay_benchmark.c)
target_link_libraries(replay_benchmark PRIVATE tw_host)
