; The radar, for radar.s and radar_fixed.s.

CELL = 16
LAST_ROW = 11
ROW_SIZE = 32
PAGE_ROWS = 256 / ROW_SIZE
EDGE = LAST_ROW * CELL + CELL / 2	; from this far down, or past this far up, rows are clamped

; C = the column for dx.
	.macro COLUMN far
	inc	h
	srl	h
	jr	nz,far
	rr	l
	ld	h,#>radar_columns
	ld	c,(hl)
	.endm

; Returns column C of the row that lies A pixels below the first row of the given page.
	.macro RETURN_CELL page,?first
	and	a,#-CELL
	add	a,a
	ld	h,#>(radar_cells + page * 256)
	jr	nc,first
	inc	h
first:
	or	a,c
	ld	l,a
	ld	a,(hl)
	RETURN_DIRECTION
	.endm

; Defines routine `name`, with its tables.
	.macro RADAR name
	.area _CODE
far_up_x:
	rl	h
	dec	h
far_up:
	dec	d
	jr	far
far_x:
	rl	h
	dec	h
far:
	HALVE	hl,h,l
	HALVE	de,d,e
_'name::
	ld	a,e
	inc	d
	jr	z,up
	dec	d
	jr	nz,far
	cp	a,#EDGE
	jr	nc,bottom
	COLUMN	far_x
	add	a,#(LAST_ROW - PAGE_ROWS) * CELL + CELL / 2
	RETURN_CELL 1
up:
	sub	a,#256 - EDGE
	jr	c,top
	COLUMN	far_up_x
	RETURN_CELL 0
top:
	cp	a,#EDGE - AIM_MAX_DY
	jr	c,far_up
	COLUMN	far_up_x
	ld	b,#>radar_cells
	ld	a,(bc)
	RETURN_DIRECTION
bottom:
	cp	a,#AIM_MAX_DY + 1
	jr	nc,far
	COLUMN	far_x
	ld	b,#0
	ld	hl,#radar_cells + 2 * LAST_ROW * ROW_SIZE
	add	hl,bc
	ld	a,(hl)
	RETURN_DIRECTION

	PAGES
	.include "aim_tables/radar_columns.inc"
	.include "aim_tables/radar_cells.inc"
	.ds	ROW_SIZE
	.endm
