add_library(tw_chips STATIC psg.c psg_output.c vdp.c vdp_sprites.c vdp_tiles.c)
target_link_libraries(tw_chips PUBLIC m)
