; The speed of aim_fixed, aim_radar_fixed and aim_logtable_fixed. Edit to suit your own game.
AIM_FIXED_SPEED = 64	; in 1/16 pixel a tick, up to 255
