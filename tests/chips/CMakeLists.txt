unit_test(test_psg LIBRARIES tw_chips)
unit_test(test_vdp LIBRARIES tw_chips)
unit_test(test_vdp_in_openmsx X11 SOURCES ${PROJECT_SOURCE_DIR}/engine/host/openmsx/process.c
          LIBRARIES tw_chips tw_text PkgConfig::SDL2_IMAGE LABELS system)
