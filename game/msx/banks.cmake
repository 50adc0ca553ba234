# Where the cartridge keeps its code. A place is a folder, or a file without its extension; the
# longest place that matches a file decides. A kernel's assembly goes where its C twin would.
#
#   bank(NAME PLACE...)    `fixed` is always mapped, and takes all that is not listed. Any other
#                          name is a switched bank of 8 KB; there is room for 11 beside the engine's.
#   paged_ram(FILE...)     the variables of this C file begin on a 256-byte page

bank(play game/play game/play/kernels/actors_step)
bank(fixed game/play/kernels game/play/budget game/play/stage_present game/play/storm game/play/tile_bullets game/play/ship game/play/hud_line
           game/play/outwit_agenda)
bank(play_events game/play/boss_steps game/play/late_start game/play/stage_setup game/play/kit game/play/sheets game/play/hud game/play/bomb)
bank(scripts game/play/enemies game/play/threads game/play/script)
paged_ram(game/play/actors)
bank(screens game/screens game/high_scores)
bank(menus game/stages game/ships game/play/pause
           game/screens/title game/screens/hangar game/screens/practice game/screens/controls)
bank(scoring game/play/outwit_lessons game/play/reward_feats game/run game/score game/demo)
bank(lab game/lab)
