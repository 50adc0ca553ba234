; The second half of any radar: from one of its directions to a velocity.
	.module radar

_radar_velocity::
	ld	l,a
	ld	h,#0
	add	hl,hl
	ld	de,#_radar_cosine
	add	hl,de
	ld	e,(hl)
	inc	hl
	ld	d,(hl)
	ld	bc,#-2 * DIRECTIONS - 1	; the sines lie just before the cosines
	add	hl,bc
	ld	a,(hl)
	inc	hl
	ld	h,(hl)
	ld	l,a
	ret
