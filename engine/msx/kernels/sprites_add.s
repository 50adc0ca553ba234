; One entry of the sprite list; engine/core/kernels/sprites_add.c is the specification.
;
; sprites_add   A = x, L = y, pattern and colour on the stack   228 cycles; keeps IX and IY

        .module sprites_add

VDP_DATA        = 0x98
ROOM            = 1             ; in sprites_state
CENTRE          = 8
EARLY_CLOCK     = 0x80
EARLY_PIXELS    = 32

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
        sub     #CENTRE + 1
        out     (VDP_DATA), a
        ld      a, e
        sub     #CENTRE
        jp      nc, 1$
        add     a, #EARLY_PIXELS
        set     7, b            ; EARLY_CLOCK
1$:     out     (VDP_DATA), a
        ld      a, c
        jr      2$              ; spaces the writes
2$:     out     (VDP_DATA), a
        ld      a, b
        jr      3$
3$:     out     (VDP_DATA), a
        ret
