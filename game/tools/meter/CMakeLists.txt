if(HAVE_SDCC)
    add_library(tw_meter STATIC ledger.c meter.c price_file.c random_stage.c test_mod.c trial.c)
    target_link_libraries(tw_meter PUBLIC tw_game tw_host tw_content tw_agreement)
    target_compile_definitions(tw_meter PRIVATE METER_ART="${CMAKE_CURRENT_SOURCE_DIR}/art")

    add_executable(meter main.c)
    target_link_libraries(meter PRIVATE tw_meter)
    target_compile_definitions(meter PRIVATE BUILD_DIR="${PROJECT_BINARY_DIR}"
                                             SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    add_dependencies(meter rom)
endif()
