; One entry of the sprite list; engine/core/kernels/sprites_add.c is the specification.
;
; sprites_add   A = x, L = y, pattern and colour on the stack   228 cycles; keeps IX and IY

        .module sprites_add
        .include "engine/msx/msx.inc"

;c #include "engine/core/sprites.h"
;c SPRITE_CENTRE, SPRITE_EARLY_PIXELS
;c EARLY_CLOCK_BIT = BIT_NUMBER(SPRITE_EARLY_CLOCK)
;c ROOM            = offsetof(sprites_state, room)

        .area _CODE

_sprites_add::
        pop     de
        pop     bc              ; C = pattern, B = colour
        push    de
        ld      e, a
        ld      a, (_sprites + ROOM)
        sub     #1
        ret     c
        ld      (_sprites + ROOM), a
        ld      a, l
        sub     #SPRITE_CENTRE + 1
        out     (VDP_DATA), a
        ld      a, e
        sub     #SPRITE_CENTRE
        jp      nc, 1$
        add     a, #SPRITE_EARLY_PIXELS
        set     EARLY_CLOCK_BIT, b
1$:     out     (VDP_DATA), a
        ld      a, c
        jr      2$              ; spaces the writes
2$:     out     (VDP_DATA), a
        ld      a, b
        jr      3$
3$:     out     (VDP_DATA), a
        ret
