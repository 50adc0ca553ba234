; Twin of logtable.c. In: HL = dx, DE = dy. Out: A. Changes C, D, E, H, L.
	.module aim_logtable
	.include "fold.inc"

; Zero has no logarithm. Only the shorter side can be zero, and only if it is not negative.
	.macro LOOK_UP left,up,far,?steep,?level,?upright
	ld	h,#>logarithms
	ld	a,(hl)
	.ifeq left
	ld	c,a
	.endif
	ld	l,e
	sub	a,(hl)
	jr	c,steep
	ld	l,a
	inc	h
	.ifeq up
	ld	a,e
	or	a,a
	jr	z,level
	.endif
	ld	a,(hl)
level:
	RETURN_UNFOLDED left,up
steep:
	neg
	ld	l,a
	inc	h
	.ifeq left
	ld	a,c
	or	a,a
	jr	z,upright
	.endif
	ld	a,(hl)
upright:
	RETURN_STEEP left,up
	.endm

	.area _CODE
	QUADRANTS aim_logtable,LOOK_UP

	.area _PAGES
	.include "aim_tables/logarithms.inc"
	.include "aim_tables/arctangents.inc"	; on the next page
