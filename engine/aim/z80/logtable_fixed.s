; Twin of logtable_fixed.c. In: HL = dx, DE = dy. Out: HL and DE. Changes C.
	.module aim_logtable_fixed
	.include "fold.inc"
	.include "logtable.inc"
	.globl	_aim_fixed

ANSWERS_VELOCITY = 1
	LOGTABLE aim_logtable_fixed
