# main.c is built once for each game: see cmake/Cartridge.cmake.
if(HAVE_SDCC)
    add_library(tw_agreement STATIC agreement.c)
    target_link_libraries(tw_agreement PUBLIC tw_host tw_z80)
endif()
