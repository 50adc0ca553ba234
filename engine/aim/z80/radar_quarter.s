; Twin of radar_quarter.c. In: HL = dx, DE = dy. Out: A. Changes C, D, E, H, L.
	.module aim_radar_quarter
	.include "fold.inc"

CELL = 16
COLUMNS = 16
ROWS = 12

	.macro LOOK_UP left,up,far
	ROW_PIXELS CELL,far
	and	a,#-CELL
	ld	c,a
	COLUMN_PIXELS CELL
	rrca
	rrca
	rrca
	rrca
	and	a,#0x0F
	or	a,c
	ld	l,a
	ld	h,#>quarter_cells
	ld	a,(hl)
	RETURN_UNFOLDED left,up
	.endm

	.area _CODE
	QUADRANTS aim_radar_quarter,LOOK_UP

	PAGES
	.include "aim_tables/quarter_cells.inc"
	.ds	256 - COLUMNS * ROWS
