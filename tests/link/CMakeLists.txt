if(HAVE_SDCC)
    unit_test(test_link LIBRARIES scratch tw_z80 LABELS system)
    list(JOIN SDCC_FLAGS "\",\"" flags)
    target_compile_definitions(test_link PRIVATE SDCC="${SDCC}" SDAS="${SDAS}" SDLD="${SDLD}"
                               SDCC_FLAGS="${flags}" LINK_ROM="$<TARGET_FILE:link_rom>")
    add_dependencies(test_link rom)

    add_test(NAME peepholes COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/peepholes.sh"
                                    "${PROJECT_SOURCE_DIR}/cmake/MendPeepholes.cmake" "${SDAS}")

    add_test(NAME self_check COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/self_check.sh"
             $<TARGET_FILE:thetawing_self_check> "${PROJECT_BINARY_DIR}"
             "${PROJECT_SOURCE_DIR}/game/msx/self_check/lab.twr")

    unit_test(test_msx_input LIBRARIES tw_z80 LABELS system)
    add_dependencies(test_msx_input rom)
endif()
