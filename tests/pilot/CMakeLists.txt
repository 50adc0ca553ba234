unit_test(test_lessons SOURCES rig.c LIBRARIES tw_pilot hosted_game)
unit_test(test_winning_replays LIBRARIES tw_pilot hosted_game)
unit_test(test_standing_still SOURCES rig.c LIBRARIES tw_pilot hosted_game LABELS system)
unit_test(test_difficulty LIBRARIES tw_pilot hosted_game LABELS system)
