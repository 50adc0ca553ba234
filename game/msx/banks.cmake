# Where the cartridge keeps its code. A place is a folder, or a file without its extension; the
# longest place that matches a file decides. A kernel's assembly goes where its C twin would.
#
#   bank(BANK PLACE...)    BANK is `fixed`, which is always mapped, or 2 to 15
#   paged_ram(FILE...)     the variables of this C file begin on a 256-byte page

bank(fixed engine/msx engine/core game engine/aim)

bank(2 game/play)
bank(fixed game/play/kernels game/play/budget game/play/storm game/play/field game/play/ship game/play/hud_line)
bank(3 game/play/boss_interludes game/play/stage_setup game/play/kit game/play/field_tiles game/play/hud game/play/bomb)
paged_ram(game/play/actors game/play/field_cells)
bank(6 game/screens game/high_scores)
bank(7 game/stages game/ships) # and the menus
bank(8 game/lab)

bank(12 engine/aim/radar_quarter engine/aim/radar_fine engine/aim/radar_exact engine/aim/logtable
        engine/aim/names)
bank(13 engine/aim/ratio_fine engine/aim/pythagoras engine/aim/lead)
bank(14 engine/aim/atan2)
