unit_test(test_screens
    SOURCES driver.c after_stage.c before_stage.c high_scores.c text.c
    LIBRARIES tw_host)
