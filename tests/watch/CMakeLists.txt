# Long runs of the desktop's machine, watched from outside.

add_library(random_flight STATIC random_flight.c)
target_link_libraries(random_flight PUBLIC hosted_game)

unit_test(test_random_input LIBRARIES random_flight)

# Labelled "system" only because drawing every frame of every replay is slow under the sanitizers.
unit_test(test_eye SOURCES fairness.c flashes.c LIBRARIES random_flight m LABELS system)
