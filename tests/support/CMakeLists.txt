add_library(scratch STATIC scratch.c)
target_link_libraries(scratch PUBLIC tw_text PkgConfig::CMOCKA)
