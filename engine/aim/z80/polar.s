; Twin of polar.c. In: A = direction, L = speed. Out: HL and DE. Changes BC.
	.module aim_polar
	.include "fold.inc"

ROW_BITS = 0xC0		; which of a page's four rows

; Adds the entry of sine_sixteenths at DE to the entry of sine_pixels at HL. Leaves H one up.
	.macro SCALED_SINE high,low
	ld	a,(de)
	add	a,(hl)
	ld	low,a
	inc	h
	adc	a,(hl)
	sub	a,low
	ld	high,a
	.endm

; From the entry for an angle to the entry for a quarter turn less that angle.
	.macro COMPLEMENT index
	ld	a,index
	xor	a,#AIM_DOWN - 1
	inc	a
	ld	index,a
	.endm

	.area _CODE
_aim_lanes::
	add	a,#AIM_LANE / 2
	and	a,#-AIM_LANE
_aim_polar::
	push	af
	and	a,#AIM_DOWN - 1
	jr	z,on_axis
	ld	b,a
	ld	a,l
	rrca
	rrca
	ld	c,a
	and	a,#ROW_BITS
	or	a,b
	ld	e,a
	ld	a,c
	and	a,#3
	add	a,#>sine_sixteenths
	ld	d,a
	ld	a,l
	rlca
	rlca
	ld	c,a
	and	a,#ROW_BITS
	or	a,b
	ld	l,a
	ld	a,c
	and	a,#3
	add	a,a
	add	a,#>sine_pixels
	ld	h,a
	SCALED_SINE b,c
	dec	h
	COMPLEMENT l
	COMPLEMENT e
	SCALED_SINE d,e
	ld	h,b
	ld	l,c
rotate:
	pop	af
	RETURN_ROTATED
on_axis:
	ld	h,a
	ld	d,a
	ld	e,a
	.rept	4
	add	hl,hl
	.endm
	ex	de,hl
	jr	rotate

	PAGES
	.include "aim_tables/sine_pixels.inc"
	.include "aim_tables/sine_sixteenths.inc"
