; The cartridge's header and start-up, and the BIOS calls that turret.c makes.
	.module start

LDIRVM = 0x005C
CHGMOD = 0x005F
CHPUT = 0x00A2
SNSMAT = 0x0141

; The linker lays areas out in the order in which it first meets them.
	.area _CODE
	.area _HOME
	.area _GSINIT
	.area _GSFINAL
	.area _PAGES
	.area _DATA

	.area _CODE
	.ascii	"AB"
	.dw	start
	.dw	0,0,0,0,0,0
start:
	call	initialise
	jp	_main

	.globl	_main

; C expects IX to be kept, which the BIOS does not promise.
	.macro BIOS routine
	push	ix
	call	routine
	pop	ix
	ret
	.endm

_set_screen_mode::
	BIOS	CHGMOD
_print_letter::
	BIOS	CHPUT
_read_key_row::
	BIOS	SNSMAT
_copy_16_bytes_to_vram::
	ld	bc,#16
	BIOS	LDIRVM
_wait_for_frame::
	ei
	halt
	ret

	.area _GSINIT
initialise:
	.area _GSFINAL
	ret
