; The twin of game/play/kernels/budget_pay.c. A payment takes about 120 cycles with its call, and
; one for each of `count` things 45 more for each bit of the count.

	.module	budget_pay
	.area	_CODE

; hl: the price. Returns a.
_budget_pay_or_refuse::
	ld	e, (hl)
	inc	hl
	ld	d, (hl)
	ld	hl, (_budget)
	add	hl, de
	ld	a, #0
	ret	nc
	ld	(_budget), hl
	inc	a
	ret

; hl: the price. Returns a.
_budget_pay_or_hold_guns::
	ld	e, (hl)
	inc	hl
	ld	d, (hl)
	ld	hl, (_budget)
	add	hl, de
	ld	a, #1
	jr	nc, hold_guns
	ld	(_budget), hl
	ret
hold_guns:
	ld	(_budget + 2), a
	xor	a, a
	ret

; hl: the price.
_budget_pay::
	ld	e, (hl)
	inc	hl
	ld	d, (hl)
	ld	hl, (_budget)
	add	hl, de
	jr	nc, run_out
	ld	(_budget), hl
	ret
run_out:
	ld	hl, #0
	ld	(_budget), hl
	ret

; a: the count. de: the price, which is doubled for each bit of the count.
_budget_pay_each::
	ex	de, hl
	ld	e, (hl)
	inc	hl
	ld	d, (hl)
	ld	hl, (_budget)
next_bit:
	srl	a
	jr	nc, double
	add	hl, de
	jr	nc, run_out
double:
	ex	de, hl
	add	hl, hl
	ex	de, hl
	jp	nz, next_bit
	ld	(_budget), hl
	ret
