; Twin of square.c. In: A = direction, L = speed. Out: HL and DE. Changes BC.
	.module aim_square
	.include "fold.inc"

CORNER = AIM_DOWN / 2

	.area _CODE
_aim_square::
	add	a,#AIM_LANE / 2
	and	a,#-AIM_LANE
_aim_square_fine::
	ld	c,a
	ld	e,l
	ld	d,#0
	and	a,#AIM_DOWN - 1
	bit	5,a		; past the corner, count back from the next axis
	jr	z,from_axis
	cpl
	add	a,#AIM_DOWN + 1
from_axis:
	add	a,a
	add	a,a
	ld	h,a
	ld	l,d
	.rept	6
	MULTIPLY_STEP
	.endm
	srl	h
	rr	l
	ex	de,hl
	.rept	4
	add	hl,hl
	.endm
	ld	a,c
	and	a,#CORNER
	jr	nz,rotate
	ex	de,hl
rotate:
	ld	a,c
	RETURN_ROTATED
