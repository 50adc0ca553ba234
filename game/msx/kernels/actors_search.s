; Searches of the actors; game/play/kernels/actors_search.c is the specification. Both keep IX and IY.
;
; actors_find_free        A = first, L = count    47 cycles a slot
; actors_vital_strength                           55 a slot, and 40 more if it is vital

        .module actors_search
        .include "engine/msx/msx.inc"
        .include "game/msx/kernels/actors.inc"

;c #include "game/play/actors.h"
;c ENEMY_SLOTS
;c ACTOR_BYTES = sizeof(actor)
;c FLAGS       = offsetof(actor, traits.flags)
;c VITAL_BIT   = BIT_NUMBER(ACTOR_VITAL)
;c assert offsetof(actor, traits.strength) == 5 && offsetof(actor, traits.flags) == 7

        .area _CODE

_actors_find_free::
        point_at_flags
        xor     a
1$:     cp      (hl)
        jr      z, 2$
        add     hl, de
        djnz    1$
        ld      d, a
        ld      e, a
        ret
2$:     ld      de, #-FLAGS
        add     hl, de
        ex      de, hl
        ret

_actors_vital_strength::
        ld      hl, #_actors + FLAGS
        ld      de, #0
        ld      bc, #ENEMY_SLOTS << 8 | ACTOR_BYTES
1$:     bit     VITAL_BIT, (hl)
        jr      z, 2$
        res     1, l            ; strength
        ld      a, (hl)
        set     1, l
        add     a, e
        ld      e, a
        jr      nc, 2$
        inc     d
2$:     ld      a, l
        add     a, c
        ld      l, a
        djnz    1$
        ret
