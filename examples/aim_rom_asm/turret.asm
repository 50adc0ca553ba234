; A whole 16 KB MSX cartridge: a turret fires by radar at a ship that the arrow keys move.

LDIRVM:	equ	005Ch
CHGMOD:	equ	005Fh
CHPUT:	equ	00A2h
SNSMAT:	equ	0141h

TILES_AND_SPRITES: equ	1
SPRITE_PATTERNS: equ	3800h
SPRITE_TABLE:	equ	1B00h
SPRITE_BYTES:	equ	13
END_OF_SPRITES:	equ	208
ARROWS_ROW:	equ	8
RELOAD_FRAMES:	equ	48
LOWEST_Y:	equ	183
RIGHTMOST_X:	equ	247

; RAM. Each sprite is y, x, pattern and colour. The bullet's position and velocity are 8.8.
sprites:	equ	0C000h
ship:		equ	sprites + 4
turret:		equ	sprites + 8
bullet_x:	equ	0C010h
bullet_y:	equ	0C012h
bullet_vx:	equ	0C014h
bullet_vy:	equ	0C016h
reload:		equ	0C018h

	org	4000h
	db	"AB"
	dw	start,0,0,0,0,0,0

start:
	ld	a,TILES_AND_SPRITES
	call	CHGMOD
	ld	hl,caption
	ld	b,patterns - caption
next_letter:
	ld	a,(hl)
	call	CHPUT
	inc	hl
	djnz	next_letter
	ld	de,SPRITE_PATTERNS
	ld	bc,first_places - patterns
	call	LDIRVM
	ld	hl,first_places
	ld	de,sprites
	ld	bc,SPRITE_BYTES
	ldir
	call	fire
next_frame:
	call	move_ship
	call	move_bullet
	ei
	halt
	ld	hl,sprites
	ld	de,SPRITE_TABLE
	ld	bc,SPRITE_BYTES
	call	LDIRVM
	jr	next_frame

; A key that is held reads as 0. From the top bit: right, down, up, left.
move_ship:
	ld	a,ARROWS_ROW
	call	SNSMAT
	ld	hl,(ship)
	rla
	jr	c,not_right
	inc	h
not_right:
	rla
	jr	c,not_down
	inc	l
not_down:
	rla
	jr	c,not_up
	dec	l
not_up:
	rla
	jr	c,not_left
	dec	h
not_left:
	ld	a,RIGHTMOST_X
	cp	h
	ret	c
	ld	a,LOWEST_Y
	cp	l
	ret	c
	ld	(ship),hl
	ret

fire:
	ld	a,RELOAD_FRAMES
	ld	(reload),a
	ld	bc,(turret)		; B = x, C = y
	ld	l,0
	ld	h,b
	ld	(bullet_x),hl
	ld	h,c
	ld	(bullet_y),hl
	ld	a,(ship + 1)		; HL = dx
	sub	b
	ld	l,a
	sbc	a,a
	ld	h,a
	ld	a,(ship)		; DE = dy
	sub	c
	ld	e,a
	sbc	a,a
	ld	d,a
	call	aim_radar_fixed
	ld	(bullet_vx),de
	ld	(bullet_vy),hl
	ret

; Fires again when it is time, or when the bullet has left the screen.
move_bullet:
	ld	hl,reload
	dec	(hl)
	call	z,fire
	ld	hl,(bullet_x)
	ld	de,(bullet_vx)
	add	hl,de
	ld	(bullet_x),hl
	ld	a,h
	cp	RIGHTMOST_X + 5
	jr	nc,fire
	ld	(sprites + 1),a
	ld	hl,(bullet_y)
	ld	de,(bullet_vy)
	add	hl,de
	ld	(bullet_y),hl
	ld	a,h
	cp	LOWEST_Y + 1
	jr	nc,fire
	ld	(sprites),a
	ret

caption:
	db	"DODGE WITH THE ARROW KEYS"
patterns:
	db	00h,00h,18h,3Ch,3Ch,18h,00h,00h
	db	18h,18h,3Ch,3Ch,7Eh,0FFh,0DBh,81h
	db	3Ch,7Eh,0E7h,0C3h,0C3h,0E7h,7Eh,3Ch
first_places:
	db	60,124,0,15
	db	150,190,1,7
	db	60,124,2,9
	db	END_OF_SPRITES

	include	"radar.asm"

	ds	8000h - $
