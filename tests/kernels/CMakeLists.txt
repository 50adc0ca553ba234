# Each assembly kernel in the released ROM, against its C twin.

if(NOT HAVE_SDCC)
    return()
endif()

add_library(twins STATIC twins.c)
target_link_libraries(twins PUBLIC hosted_game tw_z80 PkgConfig::CMOCKA)
target_compile_definitions(twins PRIVATE BUILD_DIR="${PROJECT_BINARY_DIR}")

foreach(name test_video_kernels test_actor_kernels test_budget_kernels)
    unit_test(${name} LIBRARIES twins LABELS system)
endforeach()

unit_test(test_script_kernel LIBRARIES hosted_game tw_z80 LABELS system)
target_link_options(test_script_kernel PRIVATE
                    LINKER:--wrap=hw_map_bank,--wrap=script_jitter,--wrap=script_sound)

foreach(name test_field_kernels test_field_cycles)
    unit_test(${name} LIBRARIES twins field_rig LABELS system)
endforeach()
