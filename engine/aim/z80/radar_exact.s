; Twin of radar_exact.c. In: HL = dx, DE = dy. Out: A. Changes D, E, H, L and the window's bank.
	.module aim_radar_exact
	.include "fold.inc"
	.include "exact_rom.inc"

BANK_ROWS = 32

	.macro LOOK_UP left,up,far
	ld	d,#>row_banks
	ld	a,(de)
	or	a,a
	jr	z,far
	ld	(AIM_EXACT_REGISTER),a
	inc	d
	ld	a,(de)
	ld	h,a
	ld	a,(hl)
	RETURN_UNFOLDED left,up
	.endm

	.area _CODE
	QUADRANTS aim_radar_exact,LOOK_UP

; Reading a row's bank and page is quicker than shifting them out of |dy|. Bank 0 means too far.
	PAGES
row_banks:
ROW = 0
	.rept	AIM_MAX_DY + 1
	.db	AIM_EXACT_FIRST_BANK + ROW / BANK_ROWS
ROW = ROW + 1
	.endm
	.rept	255 - AIM_MAX_DY
	.db	0
	.endm
row_pages:
ROW = 0
	.rept	256
	.db	AIM_EXACT_WINDOW / 256 + ROW % BANK_ROWS
ROW = ROW + 1
	.endm
