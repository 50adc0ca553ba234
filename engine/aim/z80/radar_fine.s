; Twin of radar_fine.c. In: HL = dx, DE = dy. Out: A. Changes C, D, E, H, L.
	.module aim_radar_fine
	.include "fold.inc"

CELL = 4

	.macro LOOK_UP left,up,far
	ROW_PIXELS CELL,far
	rrca			; four rows to a page: the page in the low half, the row on top
	rrca
	rrca
	rrca
	ld	c,a
	and	a,#0x0F
	add	a,#>fine_cells
	ld	h,a
	COLUMN_PIXELS CELL
	rrca
	rrca
	xor	a,c
	and	a,#0x3F
	xor	a,c
	ld	l,a
	ld	a,(hl)
	RETURN_UNFOLDED left,up
	.endm

	.area _CODE
	QUADRANTS aim_radar_fine,LOOK_UP

	PAGES
	.include "aim_tables/fine_cells.inc"
