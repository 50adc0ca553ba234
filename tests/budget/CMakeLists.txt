# The released ROM in z80ex, under the meter and in lockstep with the desktop.

if(NOT HAVE_SDCC)
    return()
endif()

foreach(name test_prices test_dense_fight)
    unit_test(${name} SOURCES flight.c LIBRARIES tw_meter hosted_game scratch LABELS system)
    add_dependencies(${name} rom thetawing)
endforeach()
