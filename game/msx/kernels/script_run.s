; The twin of game/play/script/kernels/script_run.c. It keeps the thread in iy and the next op in de,
; and relies on budget_pay.s to keep bc and iy.
;
; With their payments, a step takes from 290 to 430 cycles, and an action 620 beside its function,
; and 23 more for each byte of its operands.

	.module	script_run
	.include "engine/msx/msx.inc"

;c #include "engine/core/hardware.h"
;c #include "game/play/budget.h"
;c #include "game/play/kernels/actors_step.h"
;c #include "game/play/script/actions.h"
;c OP_JUMP, OP_FIRST_ACTION, TIMER_OFF, TIMER_DUE
;c STEP_PRICE   = PRICE_PLUS_STEP * sizeof(budget_price)
;c THREAD_TRUE, THREAD_HEADED, THREAD_MIRRORED, THREAD_FLIPPED, SCRIPT_SPEED_LIMIT, AIM_LEFT
;c NOT_AIMED    = 0xFF & ~(THREAD_AIMED | THREAD_LED)
;c MIRRORED_BIT = BIT_NUMBER(THREAD_MIRRORED)
;c FLIPPED_BIT  = BIT_NUMBER(THREAD_FLIPPED)
;c WINDOW_PAGE  = HW_DATA_WINDOW >> 8
;c THREAD       = offsetof(script_context, thread)
;c TIMER        = offsetof(script_context, timer)
;c RETRY        = offsetof(script_context, retry)
;c OPERANDS     = offsetof(script_context, operands)
;c NEXT         = offsetof(script_thread, next)
;c BANK         = offsetof(script_thread, bank)
;c FLAGS        = offsetof(script_thread, flags)
;c HEADING      = offsetof(script_thread, heading)
;c SPEED        = offsetof(script_thread, speed)
;c METHOD       = offsetof(script_thread, method)
;c LOOK         = offsetof(script_thread, look)
;c COUNTS       = offsetof(script_thread, counts)
;c assert OP_END == 0 && TIMER_OFF == 0 && OP_WAIT == 1 && OP_JUMP == 2 && OP_LAST_STEP == 12
;c assert sizeof(script_action) == 4 && offsetof(script_action, function) == 2

; Stores de, an address in the data window, as the thread's offset.
	.macro	KEEP_PLACE
	ld	NEXT(iy), e
	ld	a, d
	sub	a, #WINDOW_PAGE
	ld	NEXT + 1(iy), a
	.endm

; From a depth in a to its counter in hl.
	.macro	FIND_COUNTER
	ld	hl, (_script + THREAD)
	add	a, #COUNTS
	add	a, l
	ld	l, a
	adc	a, h
	sub	a, l
	ld	h, a
	.endm

	.area	_CODE

_script_run::
	xor	a, a
	ld	(_script + RETRY), a
find_place:
	ld	iy, (_script + THREAD)
	ld	a, BANK(iy)
	ld	(DATA_BANK), a
	ld	e, NEXT(iy)
	ld	a, NEXT + 1(iy)
	add	a, #WINDOW_PAGE
	ld	d, a
next_op:
	ld	a, (de)
	cp	a, #OP_FIRST_ACTION
	jr	nc, action
	sub	a, #OP_JUMP
	jr	c, wait_or_end
	ld	b, a
	push	de
	ld	hl, #_budget_prices + STEP_PRICE
	call	_budget_pay_or_hold_guns
	pop	de
	or	a, a
	jp	nz, step
stop:
	KEEP_PLACE
	ret

wait_or_end:
	ld	hl, (_script + TIMER)
	inc	a
	ld	a, #TIMER_OFF
	jr	nz, set_timer
	inc	de
	ld	a, (de)
	inc	de
	add	a, #TIMER_DUE
set_timer:
	ld	(hl), a
	KEEP_PLACE
	ret

; The action's own place waits on the stack, in case it is to be tried again.
action:
	push	de
	add	a, a
	add	a, a
	ld	c, a
	ld	b, #0
	ld	hl, #_script_actions - 4 * OP_FIRST_ACTION
	add	hl, bc
	ld	e, (hl)
	inc	hl
	ld	d, (hl)
	inc	hl
	ld	c, (hl)
	inc	hl
	ld	b, (hl)
	ex	de, hl
	call	_budget_pay_or_hold_guns
	pop	de
	or	a, a
	jr	z, stop
	push	de
	call	call_action
	pop	de
	ld	a, (_script + RETRY)
	or	a, a
	jr	z, find_place
	ld	iy, (_script + THREAD)
	jr	stop

; Copies the operands, moves the thread past them, and goes on to the function in bc.
call_action:
	push	bc
	ex	de, hl
	inc	hl
	ld	a, (hl)
	inc	hl
	or	a, a
	jr	z, 1$
	ld	c, a
	ld	b, #0
	ld	de, #_script + OPERANDS
	ldir
1$:	ex	de, hl
	KEEP_PLACE
	ret

; Each step starts with its first operand in a, and de past that.
step:
	ld	a, b
	add	a, a
	add	a, b
	ld	hl, #steps
	add	a, l
	ld	l, a
	adc	a, h
	sub	a, l
	ld	h, a
	inc	de
	ld	a, (de)
	inc	de
	jp	(hl)

; In the order of the ops.
steps:
	jp	jump
	jp	branch
	jp	count
	jp	loop
	jp	speed
	jp	faster
	jp	head
	jp	turn
	jp	method
	jp	look
	xor	a, FLAGS(iy)		; reflect
	ld	FLAGS(iy), a
	jp	next_op

branch:
	xor	a, FLAGS(iy)
	and	a, #THREAD_TRUE
	jr	z, take_distance
skip_distance:
	inc	de
	inc	de
	jp	next_op

loop:
	FIND_COUNTER
	dec	(hl)
	jr	z, skip_distance
take_distance:
	ld	a, (de)
	inc	de
jump:
	ld	l, a
	ld	a, (de)
	inc	de
	ld	h, a
	add	hl, de
	ex	de, hl
	jp	next_op

count:
	FIND_COUNTER
	ld	a, (de)
	inc	de
	ld	(hl), a
	jp	next_op

; The sum lies from minus the limit to twice the limit, so only a fall can take it below 0.
faster:
	ld	c, a
	add	a, SPEED(iy)
	cp	a, #SCRIPT_SPEED_LIMIT + 1
	jr	c, speed
	xor	a, a
	bit	7, c
	jr	nz, speed
	ld	a, #SCRIPT_SPEED_LIMIT
speed:
	ld	SPEED(iy), a
	jp	next_op

head:
	ld	c, FLAGS(iy)
	bit	MIRRORED_BIT, c
	jr	z, 1$
	cpl
	add	a, #AIM_LEFT + 1
1$:	bit	FLIPPED_BIT, c
	jr	z, 2$
	neg
2$:	ld	HEADING(iy), a
	ld	a, c
	or	a, #THREAD_HEADED
	jr	unaimed

turn:
	ld	l, a
	ld	c, FLAGS(iy)
	ld	a, c
	and	a, #THREAD_MIRRORED | THREAD_FLIPPED
	ld	a, l
	jp	pe, 1$			; with neither reflection, or both
	neg
1$:	add	a, HEADING(iy)
	ld	HEADING(iy), a
	ld	a, c
unaimed:
	and	a, #NOT_AIMED
	ld	FLAGS(iy), a
	jp	next_op

method:
	ld	METHOD(iy), a
	jp	next_op

look:
	ld	LOOK(iy), a
	jp	next_op
