; Twin of ratio_fine.c. Changes every register but IX and IY.
; aim_ratio_fine: HL = dx, DE = dy, out A. aim_ratio_fine_at: HL = request, out HL and DE.
	.module aim_ratio_fine
	.include "fold.inc"

; Shifts A:HL left and takes one bit of the quotient by C into L.
	.macro DIVIDE_STEP ?one,?zero
	add	hl,hl
	rla
	jr	c,one
	cp	a,c
	jr	c,zero
one:
	sub	a,c
	inc	l
zero:
	.endm

	.macro DIRECTION left,up,far,?steep
	ld	a,l
	cp	a,e
	jr	c,steep
	.ifeq left | up
	or	a,a
	ret	z
	.endif
	ld	c,l
	ld	a,e
	call	half_side_share
	RETURN_UNFOLDED left,up
steep:
	ld	c,e
	call	half_side_share
	RETURN_STEEP left,up
	.endm

	.area _CODE
	QUADRANTS aim_ratio_fine,DIRECTION

; A = round(32 * A / C), given H = 0.
half_side_share:
	ld	l,h
	call	divide_6_bits
	ld	a,l
	inc	a
	srl	a
	ret

divide_12_bits:
	.rept	6
	DIVIDE_STEP
	.endm
divide_6_bits:
	.rept	6
	DIVIDE_STEP
	.endm
	ret

_aim_ratio_fine_at::
	FOLD_REQUEST
	push	hl
	ld	a,c
	cp	a,e
	ld	a,h
	jr	c,steep
	rla			; SIGN_UP to the top
	call	share
	pop	bc
	ex	de,hl
	call	full_speed
	ex	de,hl
	jr	unfold
steep:
	ld	b,c
	ld	c,e
	ld	e,b
	call	share
	pop	bc
	ex	de,hl
	call	full_speed
unfold:
	RETURN_UNFOLDED_VELOCITY

; HL = speed C in 8.8.
full_speed:
	ld	l,c
	ld	h,#0
	.rept	4
	add	hl,hl
	.endm
	ret

; HL = round(E / C * speed L * 16). The top bit of A is set if E is a negative side's length.
share:
	rla
	ld	a,c
	sbc	a,d
	srl	a
	ld	b,a		; what rounding adds to the remainder
	ld	h,l
	ld	l,d
	.rept	8
	MULTIPLY_STEP
	.endm
	ld	a,h
	or	a,l
	ret	z
	ld	a,h
	ld	h,l
	ld	l,d
	call	divide_12_bits
	add	a,b
	jr	c,round_up
	cp	a,c
	ret	c
round_up:
	inc	hl
	ret
