; A radar whose cell is no power of two, and so takes a division. Its table has ROWS by COLUMNS
; cells, row by row.
	.module radar
	.include "fold.inc"

	.macro MAGNITUDE high,low,?positive
	bit	7,high
	jr	z,positive
	NEGATE	high,low
positive:
	.endm

too_far:
	HALVE	hl,h,l
	HALVE	de,d,e
_radar_direction::
	push	hl
	ld	bc,#255
	add	hl,bc
	ld	bc,#-511
	add	hl,bc
	pop	hl
	jr	c,too_far
	push	hl
	ld	hl,#AIM_MAX_DY
	add	hl,de
	ld	bc,#-2 * AIM_MAX_DY - 1
	add	hl,bc
	pop	hl
	jr	c,too_far
	.ifne QUARTER
	ld	b,h
	ld	c,d
	push	bc		; the signs
	MAGNITUDE h,l
	MAGNITUDE d,e
	.endif
	ld	bc,#CELL / 2 + (1 - QUARTER) * (COLUMNS / 2) * CELL
	add	hl,bc
	ld	bc,#(COLUMNS - 1) * CELL
	call	cell_of
	ex	de,hl
	ld	bc,#CELL / 2 + (1 - QUARTER) * (ROWS / 2) * CELL
	add	hl,bc
	ld	bc,#(ROWS - 1) * CELL
	call	cell_of
	add	hl,hl
	ld	bc,#row_starts
	add	hl,bc
	ld	a,(hl)
	inc	hl
	ld	h,(hl)
	ld	l,a
	add	hl,de
	ld	a,(hl)
	.ifne QUARTER
	pop	bc
	bit	7,b
	jr	z,right
	neg
	add	a,#DIRECTIONS / 2
right:
	bit	7,c
	ret	z
	neg
	ret	z
	add	a,#DIRECTIONS & 255
	.endif
	ret

; HL = HL / CELL, after holding HL to 0..BC.
cell_of:
	bit	7,h
	jr	z,not_before
	ld	hl,#0
not_before:
	or	a,a
	sbc	hl,bc
	jr	c,not_past
	ld	hl,#0
not_past:
	add	hl,bc
	xor	a,a
	ld	b,#16
next_bit:
	add	hl,hl
	rla
	cp	a,#CELL
	jr	c,bit_is_zero
	sub	a,#CELL
	inc	l
bit_is_zero:
	djnz	next_bit
	ret

row_starts:
ROW = 0
	.rept	ROWS
	.dw	_radar_cells + ROW * COLUMNS
ROW = ROW + 1
	.endm
