; The twin of game/play/script/kernels/script_motion.c. In cycles, script_fly takes up to 700,
; script_head_for 900, and script_circle 2,900. x comes in a, and y in l.

	.module	script_motion
	.include "engine/msx/msx.inc"

;c #include "game/play/script/kernels/script_motion.h"
;c #include "game/play/stage.h"
;c ORBIT_LEFT, ORBIT_RIGHT, ORBIT_TOP, ORBIT_BOTTOM, ORBIT_LATE_LIMIT, STEER_TICKS, ACTOR_ABOVE
;c THREAD_SIDES, THREAD_ORBITS, AIM_PIXEL
;c NOT_AIMED  = 0xFF & ~(THREAD_AIMED | THREAD_LED)
;c ORBITS_BIT = BIT_NUMBER(THREAD_ORBITS)
;c THREAD     = offsetof(script_context, thread)
;c BODY       = offsetof(script_context, body)
;c SHIFT      = offsetof(script_context, operands.pace.shift)
;c REACH      = offsetof(script_context, operands.pace.reach)
;c RATE       = offsetof(script_context, operands.orbit.rate)
;c RADIUS_X   = offsetof(script_context, operands.orbit.radius_x)
;c RADIUS_Y   = offsetof(script_context, operands.orbit.radius_y)
;c FLAGS      = offsetof(script_thread, flags)
;c FRACTION   = offsetof(script_thread, heading_fraction)
;c HEADING    = offsetof(script_thread, heading)
;c SPEED      = offsetof(script_thread, speed)
;c ORBIT_BEAT = offsetof(script_thread, orbit_beat)
;c VX         = offsetof(actor, mover.vx)
;c VY         = offsetof(actor, mover.vy)
;c PIXEL_X    = offsetof(actor, mover.x) + 1
;c PIXEL_Y    = offsetof(actor, mover.y) + 1
;c BEAT       = offsetof(stage_state, beat)
;c assert STEER_TICKS == 8 && AIM_PIXEL == 16

	.area	_CODE

; aim_polar takes a and l, and gives vx in de and vy in hl.
_script_fly::
	ld	iy, (_script + THREAD)
	ld	a, HEADING(iy)
	ld	l, SPEED(iy)
	call	_aim_polar
	ld	iy, (_script + BODY)
	ld	VX(iy), e
	ld	VX + 1(iy), d
	jp	set_vy

_script_circle::
	ld	h, a
	push	hl
	ld	iy, (_script + THREAD)
	ld	de, (_script + RATE)
	ld	a, FLAGS(iy)
	and	a, #THREAD_SIDES
	jp	pe, 1$			; with neither reflection, or both
	ld	hl, #0
	sbc	hl, de
	ex	de, hl
1$:	ld	l, e
	ld	h, d
	add	hl, hl
	add	hl, hl
	add	hl, hl
	ld	a, (_stage + BEAT)
	ld	b, ORBIT_BEAT(iy)
	ld	ORBIT_BEAT(iy), a
	ld	c, FLAGS(iy)
	sub	a, b
	sub	a, #STEER_TICKS + 1	; ticks late, less 1
	cp	a, #ORBIT_LATE_LIMIT
	jr	nc, 3$
	bit	ORBITS_BIT, c
	jr	z, 3$
	ld	b, a
	inc	b
2$:	add	hl, de
	djnz	2$
3$:	ld	a, c
	and	a, #NOT_AIMED
	or	a, #THREAD_ORBITS
	ld	FLAGS(iy), a
	ld	e, FRACTION(iy)
	ld	d, HEADING(iy)
	add	hl, de
	ld	FRACTION(iy), l
	ld	HEADING(iy), h

	ld	a, h
	ld	hl, (_script + RADIUS_X)
	call	_aim_polar
	ld	a, (_script + RADIUS_X)
	ld	c, a
	ld	a, (_script + RADIUS_Y)
	cp	a, c
	jr	z, 4$
	push	de
	ld	l, a
	ld	a, HEADING(iy)
	call	_aim_polar
	pop	de
4$:	pop	bc
	push	bc
	ld	a, c
	ld	bc, #ORBIT_TOP * 0x100 + ORBIT_BOTTOM
	call	arm_end
	ex	de, hl
	pop	de
	ld	e, a
	ld	a, d
	ld	bc, #ORBIT_LEFT * 0x100 + ORBIT_RIGHT
	call	arm_end
	ld	l, e

_script_head_for::
	ld	iy, (_script + BODY)
	ld	e, l
	sub	a, PIXEL_X(iy)
	call	velocity
	ld	VX(iy), l
	ld	VX + 1(iy), h
	ld	a, PIXEL_Y(iy)
	sub	a, #ACTOR_ABOVE
	ld	d, a
	ld	a, e
	sub	a, #ACTOR_ABOVE
	sub	a, d
	call	velocity
set_vy:
	ld	VY(iy), l
	ld	VY + 1(iy), h
	ret

; From pixels to go in a, with the carry as their sign, to a velocity in hl. Changes a and bc.
velocity:
	ld	c, a
	sbc	a, a
	ld	b, a
	xor	a, c
	sub	a, b
	ld	c, b			; 0xFF to go backwards, or 0
	ld	hl, #_script + REACH
	cp	a, (hl)
	jr	c, 1$
	ld	a, (hl)
1$:	ld	l, a
	ld	h, #0
	ld	a, (_script + SHIFT)
	or	a, a
	jr	z, 3$
	ld	b, a
2$:	add	hl, hl
	djnz	2$
3$:	inc	c
	ret	nz
	xor	a, a
	sub	a, l
	ld	l, a
	sbc	a, a
	sub	a, h
	ld	h, a
	ret

; The pixel a plus hl sixteenths, kept from b to c, in a. Changes hl.
arm_end:
	add	hl, hl
	add	hl, hl
	add	hl, hl
	add	hl, hl
	sla	l			; half a pixel rounds up
	jr	nc, 1$
	inc	h
1$:	add	a, h
	bit	7, h
	jr	nz, 2$
	jr	c, most
	jr	within
2$:	jr	nc, least
within:
	cp	a, b
	jr	c, least
	cp	a, c
	ret	c
most:
	ld	a, c
	ret
least:
	ld	a, b
	ret
