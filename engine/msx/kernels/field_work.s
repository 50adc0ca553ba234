; The field's work that can wait; engine/core/field/kernels/field_work.c is the specification.
; In: HL = the spare cycles. Out: DE = those that it used. Keeps IX.

        .module field_work
        .include "engine/msx/msx.inc"

;c #include "engine/core/field/cover.h"
;c #include "engine/core/field/cycles.h"
;c #include "engine/core/field/kernels/volley_step.h"
;c CYCLES_WORK, CYCLES_ORDER, FIELD_READY, COVER_HIDDEN, COVER_SOLID
;c VOLLEY_QUEUE, VOLLEY_LATE_LIMIT
;c STEP       = offsetof(field_state, step)
;c NEXT_TILE  = offsetof(field_state, next_tile)
;c PICTURES   = offsetof(field_state, pictures)
;c COVER_STEP = offsetof(cover_state, step)
;c WANTED     = offsetof(cover_state, wanted)
;c QUEUE      = offsetof(volleys_state, queue)
;c FIRST      = offsetof(volleys_state, first)
;c QUEUED     = offsetof(volleys_state, queued)
;c BEGUN      = offsetof(volleys_state, begun)
;c KIND       = offsetof(volley_order, kind)
;c PICTURE    = offsetof(volley_order, picture)
;c LEFT       = offsetof(volley_work_state, left)
;c LATE       = offsetof(volley_work_state, late)
;c assert offsetof(field_state, tiles_end) == offsetof(field_state, next_tile) + 1
;c assert sizeof(volley_order) == 18 && VOLLEY_FIRE == 0 && COVER_NONE == 0

        .area _CODE

_field_work::
        push    hl
        ld      de, #-CYCLES_WORK
        add     hl, de
        ld      de, (_field + NEXT_TILE)
        ld      a, e
        cp      d
        jr      nz, load
        ld      a, (_cover + WANTED)
        or      a
        ld      e, #COVER_HIDDEN
        jr      z, 1$
        ld      e, #COVER_SOLID
1$:     ld      a, (_cover + COVER_STEP)
        or      a
        jr      z, loaded
        cp      e
        jr      z, loaded
load:   call    _field_load_tiles
        ex      de, hl
loaded: ld      (_volley_work + LEFT), hl
        ld      a, (_field + STEP)
        cp      #FIELD_READY
        jr      nz, done
        ld      a, (_volleys + QUEUED)
        or      a
        jr      z, done

next:   ld      hl, (_volley_work + LEFT)
        ld      de, #-CYCLES_ORDER
        add     hl, de
        jr      nc, done
        ld      (_volley_work + LEFT), hl
        ld      a, (_volleys + FIRST)
        add     a, a
        ld      e, a
        add     a, a
        add     a, a
        add     a, a
        add     a, e
        ld      e, a
        ld      d, #0
        ld      hl, #_volleys + QUEUE
        add     hl, de
        push    hl
        pop     iy
        ld      a, KIND (iy)
        or      a
        jr      z, 1$
        call    _volley_carry_out_steering
        jr      3$
1$:     ld      a, (_field + PICTURES)
        sub     PICTURE (iy)
        cp      #VOLLEY_LATE_LIMIT
        jr      c, 2$
        ld      a, #VOLLEY_LATE_LIMIT
2$:     ld      (_volley_work + LATE), a
        call    _volley_fire
3$:     rra
        jr      nc, done
        xor     a
        ld      (_volleys + BEGUN), a
        ld      hl, #_volleys + FIRST
        ld      a, (hl)
        inc     a
        and     #VOLLEY_QUEUE - 1
        ld      (hl), a
        ld      hl, #_volleys + QUEUED
        dec     (hl)
        jr      nz, next

done:   pop     hl
        ld      de, (_volley_work + LEFT)
        or      a
        sbc     hl, de
        ex      de, hl
        ret
