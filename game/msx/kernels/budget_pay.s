; Paying from the budget; game/play/kernels/budget_pay.c is the specification. A payment takes about
; 120 cycles with its call, and one for each of several things 36 more for each thing.
;
; All keep BC, IX and IY.
;
; budget_pay, _or_refuse, _or_hold_guns   HL = the price
; budget_pay_each, _each_or_refuse        A = count, DE = the price
; budget_pay_cycles                       HL = cycles

        .module budget_pay
        .include "engine/msx/msx.inc"

;c #include "game/play/kernels/budget_pay.h"
;c LEFT      = offsetof(budget_state, left)
;c GUNS_HELD = offsetof(budget_state, guns_held)

        .area _CODE

; HL = a price. Gives DE = minus its cycles, and HL = the cycles that are left.
.macro load_price
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      hl, (_budget + LEFT)
.endm

; A = count, DE = a price. Counts are small, so adding is faster than multiplying.
.macro pay_each too_little, ?next_thing, ?paid
        ex      de, hl
        load_price
        or      a
        jr      z, paid
next_thing:
        add     hl, de
        jr      nc, too_little
        dec     a
        jp      nz, next_thing
paid:   ld      (_budget + LEFT), hl
.endm

_budget_pay_or_refuse::
        load_price
        add     hl, de
        ld      a, #0
        ret     nc
        ld      (_budget + LEFT), hl
        inc     a
        ret

_budget_pay_or_hold_guns::
        load_price
        add     hl, de
        ld      a, #1
        jr      nc, hold_guns
        ld      (_budget + LEFT), hl
        ret
hold_guns:
        ld      (_budget + GUNS_HELD), a
refuse: xor     a
        ret

_budget_pay_each_or_refuse::
        pay_each refuse
        inc     a
        ret

_budget_pay::
        load_price
        add     hl, de
        jr      nc, run_out
        ld      (_budget + LEFT), hl
        ret

_budget_pay_each::
        pay_each run_out
        ret

_budget_pay_cycles::
        ex      de, hl
        ld      hl, (_budget + LEFT)
        or      a
        sbc     hl, de
        jr      nc, store
run_out:
        ld      hl, #0
store:  ld      (_budget + LEFT), hl
        ret
