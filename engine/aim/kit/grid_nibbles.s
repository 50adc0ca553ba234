; A whole radar of 16-pixel cells, in which a cell's place is a nibble of dx and a nibble of dy.
; It has four tables of 16 columns by 16 rows: right and down, left and down, right and up, left and
; up. The outermost columns, which reach further than a nibble can say, have tables of their own.
	.module radar
	.include "fold.inc"

HALF_CELL = 8
TOO_FAR = AIM_MAX_DY + 1
ROW_BIAS = 256 - TOO_FAR + HALF_CELL	; carries where the last row reaches further than a nibble
EDGE_ROWS = 48				; of 8 pixels each: from 0 down, then from the top

	.macro NIBBLE_DOWN
	.rept	4
	rrca
	.endm
	.endm

	.macro RETURN_CELL table
	ld	l,a
	ld	de,#table
	add	hl,de
	ld	a,(hl)
	ret
	.endm

	.macro RETURN_ROW table
	NIBBLE_DOWN
	xor	a,c
	and	a,#0x0F
	xor	a,c
	RETURN_CELL table
	.endm

; A's top five bits are the row, counted from row `first` of the table.
	.macro RETURN_EDGE_ROW first
	.rept	3
	rrca
	.endm
	and	a,#0x1F
	.ifne first
	add	a,#first
	.endif
	ld	l,a
	add	hl,bc
	ld	a,(hl)
	ret
	.endm

; Returns the cell of the column in C's high nibble, from one side's two tables.
	.macro ROWS table,far,far_up,?bottom,?up,?top
	inc	d
	jr	z,up
	dec	d
	jr	nz,far
	ld	a,e
	add	a,#ROW_BIAS
	jr	c,bottom
	RETURN_ROW table
bottom:
	cp	a,#HALF_CELL
	jr	nc,far
	ld	a,c
	or	a,#0x0F
	RETURN_CELL table
up:
	ld	a,e
	sub	a,#ROW_BIAS
	jr	c,top
	RETURN_ROW table+512
top:
	cp	a,#(256 - AIM_MAX_DY - ROW_BIAS) & 255
	jr	c,far_up
	ld	a,c
	and	a,#0xF0
	RETURN_CELL table+512
	.endm

left_edge:
	cp	a,#256 - HALF_CELL
	jr	z,far_edge
	ld	bc,#edges + EDGE_ROWS
; BC = the outermost column's table.
edge_rows:
	inc	d
	jr	z,edge_up
	dec	d
	jr	nz,far_edge
	ld	a,e
	cp	a,#TOO_FAR
	jr	nc,far_edge
	RETURN_EDGE_ROW 0
edge_up:
	ld	a,e
	cp	a,#256 - AIM_MAX_DY
	jr	c,far_edge_up
	RETURN_EDGE_ROW EDGE_ROWS-32
far_edge_up:
	dec	d
far_edge:
	bit	7,l
	jr	nz,far
	jr	far_left

left:
	ld	a,l
	sub	a,#HALF_CELL
	jr	c,left_edge
	ld	c,a
	ROWS	quadrants+256,far_left,far_left_up

; These put the high bytes back, and halve a target that is too far.
far_left_up:
	dec	d
far_left:
	dec	h
	jr	far
far_up:
	dec	d
far:
	HALVE	hl,h,l
	HALVE	de,d,e
_radar_direction::
	inc	h
	jr	z,left
	dec	h
	jr	nz,far
	ld	a,l
	add	a,#HALF_CELL
	jr	c,right_edge
	ld	c,a
	ROWS	quadrants,far,far_up
right_edge:
	ld	bc,#edges
	jp	edge_rows
