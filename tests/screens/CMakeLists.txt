unit_test(test_screens
    SOURCES driver.c after_stage.c before_stage.c high_scores.c text.c
    LIBRARIES tw_host)

if(THETAWING_CARTRIDGE)
    unit_test(test_screens_on_cartridge LIBRARIES cartridge_support LABELS system)
endif()
