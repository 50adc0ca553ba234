; Twin of radar_fixed.c. In: HL = dx, DE = dy. Out: HL and DE. Changes BC.
	.module aim_radar_fixed
	.include "fold.inc"
	.include "radar.inc"
	.globl	_aim_fixed

ANSWERS_VELOCITY = 1
	RADAR	aim_radar_fixed
