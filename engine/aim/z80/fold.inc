; Macros that the assembly twins share. Every routine follows SDCC's register convention: dx in HL,
; dy in DE, a direction in A, and a velocity with vy in HL and vx in DE. None touches IX.

AIM_MAX_DY = 191
AIM_DOWN = 64
AIM_LEFT = 128
AIM_LANE = 8

; A twin that sets this to 1 hands its direction on to aim_fixed, and so returns a velocity.
ANSWERS_VELOCITY = 0

	.macro RETURN_DIRECTION
	.ifne ANSWERS_VELOCITY
	jp	_aim_fixed
	.else
	ret
	.endif
	.endm

; Begins the tables that must lie on 256-byte pages.
	.include "page_check.inc"
	.macro PAGES ?first_page,?aligned
	.ifne CHECK_PAGES_AT_START
	.area _GSINIT
	ld	a,#<first_page
	or	a,a
	jr	z,aligned
	di
	halt			; _PAGES does not begin on a multiple of 256
aligned:
	.endif
	.area _PAGES
first_page:
	.endm

	.macro NEGATE high,low
	xor	a,a
	sub	a,low
	ld	low,a
	sbc	a,a
	sub	a,high
	ld	high,a
	.endm

; Divides a signed pair by 2, towards zero.
	.macro HALVE pair,high,low,?positive
	bit	7,high
	jr	z,positive
	inc	pair
positive:
	sra	high
	rr	low
	.endm

; Defines routine `name`, with one copy of the macro `core` for each quadrant, so that the signs
; cost a branch and no flags. A core gets |dx| in L, |dy| in E, H = D = 0 and three arguments:
; left and up (0 or 1), and a label to jump to, with L, E and H intact, if |dy| is too much for it.
; It must return. A target that is too far is halved and tried again.
	.macro QUADRANTS name,core
name'_far_up:
	xor	a,a
	sub	a,e
	ld	e,a
	ld	d,#-1
	jr	name'_far
name'_far_down:
	ld	d,#0
name'_far:
	HALVE	hl,h,l
	HALVE	de,d,e
_'name::
	inc	h
	jp	z,name'_left
	dec	h
	jr	nz,name'_far
	HALVES	core,0,name'_far
name'_left_far_up:
	xor	a,a
	sub	a,e
	ld	e,a
	ld	d,#-1
	jr	name'_left_far
name'_left_far_down:
	ld	d,#0
name'_left_far:
	xor	a,a
	sub	a,l
	ld	l,a
	dec	h
	jp	name'_far
name'_left:
	xor	a,a
	sub	a,l
	ld	l,a
	jr	z,name'_left_far
	HALVES	core,1,name'_left_far
	.endm

	.macro HALVES core,left,far,?up
	inc	d
	jr	z,up
	dec	d
	jr	nz,far
	core	left,0,far'_down
up:
	xor	a,a
	sub	a,e
	ld	e,a
	jr	z,far'_up
	core	left,1,far'_up
	.endm

; Returns direction A of the folded target, mirrored back.
	.macro RETURN_UNFOLDED left,up
	.ifne left & up
	xor	a,#AIM_LEFT
	.endif
	.ifgt left - up
	cpl
	add	a,#AIM_LEFT + 1
	.endif
	.iflt left - up
	neg
	.endif
	RETURN_DIRECTION
	.endm

; The same for a direction of AIM_DOWN - A, as the octant nearer the y axis gives.
	.macro RETURN_STEEP left,up
	.ifeq left - up
	cpl
	add	a,#(up * AIM_LEFT + AIM_DOWN + 1)
	.else
	add	a,#(up * AIM_LEFT + AIM_DOWN)
	.endif
	RETURN_DIRECTION
	.endm

; A = |dy| plus half a cell, held inside the last row of a quarter grid.
	.macro ROW_PIXELS cell,far,?inside
	ld	a,e
	cp	a,#AIM_MAX_DY + 1 - cell / 2
	jr	c,inside
	cp	a,#AIM_MAX_DY + 1
	jr	nc,far
	ld	a,#AIM_MAX_DY - cell / 2
inside:
	add	a,#cell / 2
	.endm

; The same for |dx| and the last column.
	.macro COLUMN_PIXELS cell,?inside
	ld	a,l
	add	a,#cell / 2
	jr	nc,inside
	sbc	a,a
inside:
	.endm

; From the aim_request at HL: C = |dx|, E = |dy|, L = speed, H = signs, B = D = 0.
SIGN_LEFT = 7
SIGN_UP = 6
	.macro FOLD_REQUEST ?right,?fit,?done
	ld	c,(hl)
	inc	hl
	ld	b,(hl)
	inc	hl
	ld	e,(hl)
	inc	hl
	ld	d,(hl)
	inc	hl
	inc	hl
	ld	l,(hl)
	ld	h,d
	ld	a,b
	rla
	rr	h
	jp	p,right
	NEGATE	b,c
right:
	bit	7,d
	jr	z,fit
	NEGATE	d,e
fit:
	ld	a,b
	or	a,d
	jr	z,done
	srl	b
	rr	c
	srl	d
	rr	e
	jr	fit
done:
	.endm

; Returns velocity HL, DE of the folded target, mirrored back by the signs in B.
	.macro RETURN_UNFOLDED_VELOCITY ?right
	bit	SIGN_LEFT,b
	jr	z,right
	NEGATE	d,e
right:
	bit	SIGN_UP,b
	ret	z
	NEGATE	h,l
	ret
	.endm

; Returns velocity HL, DE turned by the whole quarter turns of direction A.
	.macro RETURN_ROTATED ?upper,?fourth
	add	a,a
	jr	c,upper
	ret	p
	ex	de,hl
	NEGATE	d,e
	ret
upper:
	jp	m,fourth
	NEGATE	d,e
	ex	de,hl
fourth:
	ex	de,hl
	NEGATE	h,l
	ret
	.endm

; One bit of H times DE into HL. After as many of them as H has bits, from L = D = 0, HL is whole.
	.macro MULTIPLY_STEP ?zero
	add	hl,hl
	jr	nc,zero
	add	hl,de
zero:
	.endm
