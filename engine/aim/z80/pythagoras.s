; Twin of pythagoras.c, with tables for its squares, root and reciprocal.
; In: HL = request. Out: HL and DE. Changes BC.
	.module aim_pythagoras
	.include "fold.inc"

FAR_ENOUGH = 128

	.macro SCALE_STEP ?zero
	add	hl,hl
	rla
	jr	nc,zero
	add	hl,de
	adc	a,#0
zero:
	.endm

	.area _CODE
_aim_pythagoras_at::
	FOLD_REQUEST
	ld	b,e
	push	hl
	ld	d,l
	ld	a,c
	or	a,b
	jp	m,far_enough
	jr	nz,push_out
	ld	c,#FAR_ENOUGH
	jr	far_enough
push_out:
	sla	b
	sla	c
	add	a,a
	jp	p,push_out
far_enough:
	ld	h,#>squares
	ld	l,c
	ld	a,(hl)
	ld	l,b
	add	a,(hl)
	ld	e,a
	inc	h
	ld	a,(hl)
	ld	l,c
	adc	a,(hl)
	ld	l,a		; the sum of squares is carry:L:E
	sbc	a,a
	and	a,#2
	add	a,#>(roots + 256)
	ld	h,a
	ld	a,(hl)
	cp	a,e		; carry if the root has gone up by one within this run
	dec	h
	ld	a,(hl)
	adc	a,#0
	ld	l,a
	ld	a,d
	ld	h,#>reciprocals
	ld	e,(hl)
	inc	h
	ld	d,(hl)
	call	scale
	ex	de,hl
	ld	a,c
	call	scale
	push	hl
	ld	a,b
	call	scale
	pop	de
	pop	bc
	RETURN_UNFOLDED_VELOCITY

; HL = round(DE * A / 256).
scale:
	ld	hl,#0
	add	a,a
	jr	nc,other_bits
	ld	h,d
	ld	l,e
other_bits:
	.rept	7
	SCALE_STEP
	.endm
	sla	l
	ld	l,h
	ld	h,a
	ret	nc
	inc	hl
	ret

	PAGES
	.include "aim_tables/squares.inc"
	.include "aim_tables/roots.inc"
	.include "aim_tables/reciprocals.inc"
