add_library(screen_driver STATIC driver.c)
target_link_libraries(screen_driver PUBLIC hosted_game PkgConfig::CMOCKA)

foreach(name test_font test_high_scores test_before_stage test_after_stage test_practice)
    unit_test(${name} LIBRARIES screen_driver)
endforeach()

if(HAVE_SDCC)
    unit_test(test_screens_on_cartridge LIBRARIES cartridge_support LABELS system)
    unit_test(test_retry_time LIBRARIES cartridge_support tw_z80 LABELS system)
endif()
