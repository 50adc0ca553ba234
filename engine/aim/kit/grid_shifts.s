; A radar whose cell is 1 << SHIFT pixels. A quarter grid has one table of ROWS by COLUMNS cells. A
; whole grid has four: right and down, left and down, right and up, left and up.
	.module radar
	.include "fold.inc"

; Returns direction A of the folded target, mirrored back.
	.macro RETURN_MIRRORED left,up
	.ifne left & up
	add	a,#DIRECTIONS / 2
	.endif
	.ifgt left - up
	cpl
	add	a,#DIRECTIONS / 2 + 1
	.endif
	.iflt left - up
	neg
	.ifne DIRECTIONS & (DIRECTIONS - 1)
	ret	z
	add	a,#DIRECTIONS
	.else
	.iflt DIRECTIONS - 256
	and	a,#DIRECTIONS - 1
	.endif
	.endif
	.endif
	ret
	.endm

; A cell's edge belongs to the cell on its right or below it, so a whole grid rounds a negative
; distance the other way.
	.macro HALF_CELL negative
BIAS = (CELL - negative * (1 - QUARTER)) / 2
	.endm

; A = |dy| plus half a cell, held inside the last row.
	.macro BIASED_ROW up,far,?inside
	HALF_CELL up
	ld	a,e
	.ifgt ROWS * CELL - BIAS - AIM_MAX_DY
	cp	a,#AIM_MAX_DY + 1
	jr	nc,far
	.else
	cp	a,#ROWS * CELL - BIAS
	jr	c,inside
	cp	a,#AIM_MAX_DY + 1
	jr	nc,far
	ld	a,#ROWS * CELL - BIAS - 1
inside:
	.endif
	.ifne BIAS
	add	a,#BIAS
	.endif
	.endm

; The same for |dx| and the last column.
	.macro BIASED_COLUMN left,?inside
	HALF_CELL left
	ld	a,l
	.ifne BIAS
	add	a,#BIAS
	jr	nc,inside
	sbc	a,a
inside:
	.endif
	.endm

	.macro ROTATE_RIGHT times
	.ifgt times - 4
	.rept	8 - times
	rlca
	.endm
	.else
	.rept	times
	rrca
	.endm
	.endif
	.endm

; HL = the cell's place in its table.
	.macro CELL_INDEX left,up,far
	BIASED_ROW up,far
	.ifeq SHIFT
	ld	h,a
	.endif
	.ifgt SHIFT * (4 - SHIFT)
	ROTATE_RIGHT SHIFT
	and	a,#255 >> SHIFT
	ld	h,a
	BIASED_COLUMN left
	.rept	SHIFT
	srl	h
	rra
	.endm
	ld	l,a
	.endif
	.ifgt SHIFT - 3
	and	a,#256 - CELL
ROW_ROTATION = 2 * SHIFT - 8
	ROTATE_RIGHT ROW_ROTATION
	ld	c,a
	BIASED_COLUMN left
	ROTATE_RIGHT SHIFT
	and	a,#COLUMNS - 1
	or	a,c
	ld	l,a
	.endif
	.endm

	.macro LOOK_UP left,up,far
	CELL_INDEX left,up,far
	.ifne QUARTER
	ld	de,#_radar_cells
	add	hl,de
	ld	a,(hl)
	RETURN_MIRRORED left,up
	.else
	ld	de,#quadrants + (2 * up + left) * ROWS * COLUMNS
	add	hl,de
	ld	a,(hl)
	ret
	.endif
	.endm

	QUADRANTS radar_direction,LOOK_UP
