; The logarithm method, for logtable.s and logtable_fixed.s.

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

; Defines routine `name`, with its tables.
	.macro LOGTABLE name
	.area _CODE
	QUADRANTS name,LOOK_UP

	PAGES
	.include "aim_tables/logarithms.inc"
	.include "aim_tables/arctangents.inc"	; on the next page
	.endm
