; Twin of logtable.c. In: HL = dx, DE = dy. Out: A. Changes C, D, E, H, L.
	.module aim_logtable
	.include "fold.inc"
	.include "logtable.inc"

	LOGTABLE aim_logtable
