; The ship; game/play/kernels/ship_step.c is the specification. Both keep IX and IY.
;
; ship_fly    at most 620 cycles
; ship_draw   at most 440

        .module ship_step
        .include "engine/msx/msx.inc"

;c #include "engine/core/buttons.h"
;c #include "engine/core/video.h"
;c #include "game/play/kernels/actors_step.h"
;c #include "game/play/kernels/ship_step.h"
;c #include "game/play/kit.h"
;c #include "game/play/player.h"
;c #include "game/rules.h"
;c BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, SHIP_LEFT, SHIP_RIGHT, SHIP_TOP, SHIP_BOTTOM
;c SHIP_BLINK, SPRITE_CENTRE, COLOUR_WHITE
;c SLOW_BIT      = BIT_NUMBER(BUTTON_SLOW)
;c HELD          = offsetof(buttons_state, held)
;c FAST          = offsetof(kit_state, ship.fast)
;c SLOW          = offsetof(kit_state, ship.slow)
;c COLOUR        = offsetof(kit_state, colours) + KIT_SHIP
;c TRIM          = offsetof(kit_state, ship_trim)
;c X_WORD        = offsetof(player_state, mover.x)
;c Y_WORD        = offsetof(player_state, mover.y)
;c VX            = offsetof(player_state, mover.vx)
;c VY            = offsetof(player_state, mover.vy)
;c SAFE_TICKS    = offsetof(player_state, safe_ticks)
;c SHIP_X        = offsetof(actors_sweep, ship_x)
;c SHIP_Y        = offsetof(actors_sweep, ship_y)
;c ROOM          = offsetof(sprites_state, room)
;c BANKING_LEFT  = PATTERN(SLOT_SHIP + 1)
;c BANKING_RIGHT = PATTERN(SLOT_SHIP + 2)
;c SECOND_LAYER  = PATTERN(SHIP_FRAMES)
;c assert SLOT_SHIP == 0 && offsetof(ship_speed, diagonal) == 2 && (int)SHIP_LEFT >= SPRITE_CENTRE

        .area _CODE

; DE = the speed. Leaves the pixel in A.
.macro fly_axis backwards, forwards, place, velocity, least, most, ?try, ?stay, ?done
        ld      a, (_buttons + HELD)
        and     #backwards | forwards
        jr      z, stay
        ld      b, d
        ld      c, e
        and     #backwards
        jr      z, try
        xor     a
        sub     e
        ld      c, a
        sbc     a, a
        sub     d
        ld      b, a
try:    ld      hl, (_player + place)
        add     hl, bc
        ld      a, h
        sub     #least
        cp      #most - least + 1
        jr      nc, stay
        ld      (_player + place), hl
        jr      done
stay:   ld      bc, #0
done:   ld      (_player + velocity), bc
        ld      a, (_player + place + 1)
.endm

_ship_fly::
        ld      a, (_buttons + HELD)
        ld      c, a
        ld      hl, #_kit + FAST
        bit     SLOW_BIT, c
        jr      z, 1$
        ld      hl, #_kit + SLOW
1$:     and     #BUTTON_UP | BUTTON_DOWN
        jr      z, 2$
        ld      a, c
        and     #BUTTON_LEFT | BUTTON_RIGHT
        jr      z, 2$
        inc     hl
        inc     hl
2$:     ld      e, (hl)
        inc     hl
        ld      d, (hl)
        fly_axis BUTTON_LEFT, BUTTON_RIGHT, X_WORD, VX, SHIP_LEFT, SHIP_RIGHT
        ld      (_sweep + SHIP_X), a
        fly_axis BUTTON_UP, BUTTON_DOWN, Y_WORD, VY, SHIP_TOP, SHIP_BOTTOM
        ld      (_sweep + SHIP_Y), a
        ret

.macro send_place
        ld      a, (_sweep + SHIP_Y)
        sub     #SPRITE_CENTRE + 1
        out     (VDP_DATA), a
        ld      a, (_sweep + SHIP_X)
        sub     #SPRITE_CENTRE
        out     (VDP_DATA), a
.endm

; The rest of the work is spread between the writes, to space them.
_ship_draw::
        send_place
        ld      hl, (_player + VX)
        ld      a, h
        or      l
        jr      z, 1$
        bit     7, h
        ld      a, #BANKING_LEFT
        jr      nz, 1$
        ld      a, #BANKING_RIGHT
1$:     out     (VDP_DATA), a
        ld      c, a
        ld      a, (_player + SAFE_TICKS)
        and     #SHIP_BLINK
        ld      a, #COLOUR_WHITE
        jr      nz, 2$
        ld      a, (_kit + COLOUR)
2$:     out     (VDP_DATA), a
        send_place
        ld      hl, #_sprites + ROOM
        dec     (hl)
        ld      a, c
        add     a, #SECOND_LAYER
        out     (VDP_DATA), a
        dec     (hl)
        ld      a, (_kit + TRIM)
        out     (VDP_DATA), a
        ret
