if(HAVE_SDCC)
    unit_test(test_stage_on_cartridge LIBRARIES tw_meter hosted_game LABELS system)
    add_dependencies(test_stage_on_cartridge rom)
endif()
