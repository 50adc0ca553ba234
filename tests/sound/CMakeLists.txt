unit_test(test_mml LIBRARIES tw_asset_compiler)
