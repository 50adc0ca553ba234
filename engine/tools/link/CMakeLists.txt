add_library(tw_rom STATIC rom.c)
target_link_libraries(tw_rom PUBLIC PkgConfig::GLIB)

add_executable(link_rom main.c link.c object.c plan.c resolve.c place.c image.c report.c)
target_link_libraries(link_rom PRIVATE tw_rom tw_text)
