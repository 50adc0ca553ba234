unit_test(aim_definitions LIBRARIES tw_aim_analysis)
unit_test(aim_on_top LIBRARIES tw_aim_analysis)

if(TARGET tw_aim_rig)
    unit_test(z80_machine LIBRARIES tw_z80)
    unit_test(aim_on_z80 LIBRARIES tw_aim_analysis tw_aim_rig LABELS system)
    add_dependencies(aim_on_z80 aim_z80_plain)
endif()
