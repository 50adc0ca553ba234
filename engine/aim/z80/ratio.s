; Twin of ratio.c. In: HL = dx, DE = dy. Out: A, or HL and DE. Changes every register but IX and IY.
	.module aim_ratio
	.include "fold.inc"

STEPS = 4

; One bit of A / C, worth `weight` steps, into B.
	.macro QUOTIENT_BIT weight,?one,?zero
	add	a,a
	jr	c,one
	cp	a,c
	jr	c,zero
one:
	sub	a,c
	.rept	weight
	inc	b
	.endm
zero:
	.endm

; A = round(STEPS * shorter / longer), signed as the shorter side is. A negative side is measured
; from the corner, which makes its halves round upwards too.
	.macro SIGNED_STEPS shorter,longer,negative
	ld	c,longer
	.ifne negative
	ld	a,longer
	sub	a,shorter
	ld	b,#-STEPS
	.else
	ld	a,shorter
	ld	b,d
	.endif
	call	add_steps
	.endm

; Returns the direction A lanes from `axis`: clockwise if `sense` is 0.
	.macro RETURN_LANE axis,sense
	add	a,a
	add	a,a
	add	a,a
	.ifne sense
	cpl
	.endif
	add	a,#axis + sense
	ret
	.endm

	.macro DIRECTION left,up,far,?steep
	ld	a,l
	cp	a,e
	jr	c,steep
	.ifeq left | up
	or	a,a
	ret	z
	.endif
	SIGNED_STEPS e,l,up
	RETURN_LANE left*AIM_LEFT,left
steep:
	SIGNED_STEPS l,e,left
	RETURN_LANE up*AIM_LEFT+AIM_DOWN,1-up
	.endm

	.macro VELOCITY left,up,far,?steep,?level
	ld	a,l
	cp	a,e
	jr	c,steep
	.ifeq left | up
	or	a,a
	jr	z,level
	.endif
	SIGNED_STEPS e,l,up
level:
	ld	h,a
	ld	l,d
	ld	de,#(1 - 2 * left) * STEPS * 256
	ret
steep:
	SIGNED_STEPS l,e,left
	ld	e,d
	ld	d,a
	ld	hl,#(1 - 2 * up) * STEPS * 256
	ret
	.endm

	.area _CODE
	QUADRANTS aim_ratio,DIRECTION
	QUADRANTS aim_ratio_step,VELOCITY

; A = B + round(STEPS * A / C). The third bit is the half that rounds.
add_steps:
	QUOTIENT_BIT 2
	QUOTIENT_BIT 1
	QUOTIENT_BIT 1
	ld	a,b
	ret
