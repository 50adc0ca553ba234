; Twin of lead.c. In: HL = request, DE = target. Changes every register but IX, the alternates too.
;
; Each axis has a register set. The axis is mirrored so that the target moves forwards along it:
; DE is the distance, and BC the logarithm of the target's pace over the shot's speed.
	.module aim_lead
	.include "fold.inc"

GUESSES = 3
OCTAVE = 32
REQUEST_DX = 0
REQUEST_DY = 2
REQUEST_SPEED = 5
MOVER_VX = 4		; vy comes first
STANDING = -2		; a high byte for BC that no distance lifts above zero

; Fills this set from the velocity at HL, and pushes Z unless the axis was mirrored.
	.macro BEGIN_AXIS field,?forwards,?fits,?done
	ld	e,field(iy)
	ld	d,field+1(iy)
	ld	c,(hl)
	inc	hl
	ld	b,(hl)
	bit	7,b
	push	af
	jr	z,forwards
	NEGATE	b,c
	NEGATE	d,e
forwards:
	ld	a,c
	.rept	3
	srl	b
	rra
	.endm
	jr	z,fits
	ld	a,#255
fits:
	ld	b,#STANDING
	or	a,a
	jr	z,done
	ld	h,#>logarithms
	ld	l,a
	ld	a,(hl)
	ld	l,REQUEST_SPEED(iy)
	sub	a,(hl)
	ld	c,a
	sbc	a,a
	ld	b,a
done:
	ld	h,d
	ld	l,e
	.endm

	.macro END_AXIS field,?forwards
	pop	af
	jr	z,forwards
	NEGATE	h,l
forwards:
	ld	field(iy),l
	ld	field+1(iy),h
	.endm

; `result` = the logarithm of |HL| / 2, held to a byte.
	.macro LOG_SIDE result,?positive,?fits
	bit	7,h
	jr	z,positive
	NEGATE	h,l
positive:
	srl	h
	jr	z,fits
	ld	l,#255
	scf
fits:
	rr	l
	ld	h,#>logarithms
	ld	result,(hl)
	.endm

; HL = the next guess on this axis, from the logarithm of the distance in A.
	.macro GUESS ?usual,?doubled,?done
	add	a,c
	ld	l,a
	adc	a,b
	sub	a,l
	ld	h,#>powers
	jr	z,usual
	ld	a,l
	ld	hl,#0
	jp	m,done		; less than a pixel
	sub	a,#OCTAVE	; past the table: twice the power an octave lower
	jr	c,doubled
	ld	a,#255
doubled:
	ld	l,a
	ld	h,#>powers
	ld	l,(hl)
	ld	h,#0
	add	hl,hl
	jr	done
usual:
	ld	l,(hl)
	ld	h,a
done:
	add	hl,de
	.endm

	.area _CODE
_aim_lead::
	push	hl
	pop	iy
	ld	a,REQUEST_DX+1(iy)
	add	a,#64
	ret	m
	ld	a,REQUEST_DY+1(iy)
	add	a,#64
	ret	m
	push	de
	ld	hl,#MOVER_VX
	add	hl,de
	exx
	pop	hl
	BEGIN_AXIS REQUEST_DY
	exx
	BEGIN_AXIS REQUEST_DX
	.rept	GUESSES
	call	guess_again
	.endm
	END_AXIS REQUEST_DX
	exx
	END_AXIS REQUEST_DY
	ret

; Replaces the guess in HL (x) and HL' (y).
guess_again:
	LOG_SIDE l
	exx
	LOG_SIDE a
	exx
	ld	h,a
	sub	a,l
	jr	nc,longer_in_h
	ld	h,l
	neg
longer_in_h:
	ld	l,a
	ld	a,h
	ld	h,#>hypotenuses
	add	a,(hl)
	jr	nc,log_distance
	sbc	a,a
log_distance:
	exx
	ld	l,a
	ex	af,af'
	ld	a,l
	GUESS
	exx
	ex	af,af'
	GUESS
	ret

	PAGES
	.include "aim_tables/logarithms.inc"
	.include "aim_tables/hypotenuses.inc"
	.include "aim_tables/powers.inc"
