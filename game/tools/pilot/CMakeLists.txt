add_library(tw_pilot STATIC flicker.c hunt.c pilot.c record.c sight.c survey.c tactics.c)
target_link_libraries(tw_pilot PUBLIC tw_fights)

add_executable(pilot main.c)
target_compile_definitions(pilot PRIVATE DATA_FOLDER="${PROJECT_SOURCE_DIR}/data")
target_link_libraries(pilot PRIVATE tw_pilot tw_content)
