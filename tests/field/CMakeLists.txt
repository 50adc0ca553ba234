add_library(field_rig STATIC rig.c)
target_link_libraries(field_rig PUBLIC hosted_game tw_asset_compiler PkgConfig::CMOCKA)
target_compile_definitions(field_rig PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

unit_test(test_field LIBRARIES field_rig m)
unit_test(test_field_art LIBRARIES field_rig)
