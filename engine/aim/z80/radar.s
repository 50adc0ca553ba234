; Twin of radar.c. In: HL = dx, DE = dy. Out: A. Changes BC, DE and HL.
	.module aim_radar
	.include "fold.inc"
	.include "radar.inc"

	RADAR	aim_radar
