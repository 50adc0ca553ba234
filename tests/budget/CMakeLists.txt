# The released ROM in z80ex, under the meter and in lockstep with the desktop.

if(NOT HAVE_SDCC)
    return()
endif()

foreach(name test_prices test_dense_fight)
    unit_test(${name} LIBRARIES tw_meter hosted_game scratch LABELS system)
    target_sources(${name} PRIVATE flight.c)
    add_dependencies(${name} rom thetawing)
endforeach()
