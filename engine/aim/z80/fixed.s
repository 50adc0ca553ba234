; Twin of fixed.c. In: A = direction. Out: HL and DE.
	.module aim_fixed
	.include "fold.inc"
	.include "fixed_speed.inc"

	.ifne AIM_FIXED_SPEED >> 8
	stop			; no such instruction: AIM_FIXED_SPEED is more than 255
	.endif

; One byte of a direction's vx, from the cosine's size in units of 2^-20. The speed's whole pixels
; and its sixteenths are rounded apart, as in polar.c.
	.macro COSINE size,sign
WHOLE_PIXELS = (size * (AIM_FIXED_SPEED / 16) + (1 << 11)) >> 12
SIXTEENTHS = (size * (AIM_FIXED_SPEED % 16) + (1 << 15)) >> 16
	.db	((sign * (WHOLE_PIXELS + SIXTEENTHS)) >> BYTE_SHIFT) & 255
	.endm

	.area _CODE
_aim_fixed::
	ld	l,a
	ld	h,#>cosines
	ld	e,(hl)
	inc	h
	ld	d,(hl)
	sub	a,#AIM_DOWN	; the sine is the cosine of a quarter turn before
	ld	l,a
	ld	a,(hl)
	dec	h
	ld	l,(hl)
	ld	h,a
	ret

; A page of low bytes, then one of high bytes.
	PAGES
cosines:
BYTE_SHIFT = 0
	.include "aim_tables/cosines.inc"
BYTE_SHIFT = 8
	.include "aim_tables/cosines.inc"
