; The loops over the actors; game/play/kernels/actors_step.c is the specification.
; `actors` starts on a page, so no actor crosses one. All keep IX.
;
;                         arguments               cycles for a free slot, for a live one
; actors_move             A = span                50, 285, and up to 420 more near the ship
; actors_fly(_backwards)  A = slot, L = count     52, 410, and as much more near the ship
; actors_draw(_backwards) A = slot, L = count     50, 345, and 170 for a second layer
; actors_strike           A = span                76, 270, and 550 to begin
; actors_count_down       A = span, DE = timers   136, 114, and 42 more for each that is due
; ..._volleys             A = span, DE = timers   68, 57, and the same

        .module actors_step
        .include "engine/msx/msx.inc"
        .include "game/msx/kernels/actors.inc"

;c #include "engine/core/sprites.h"
;c #include "engine/core/video.h"
;c #include "game/play/kernels/actors_step.h"
;c #include "game/rules.h"
;c ENEMY_SLOTS, FIRST_SHOT, NO_THREAD, TIMER_DUE, ROLE_PICKUP, BULLET_REACH, ENEMY_REACH
;c ACTOR_SIDE_BAND, ACTOR_BELOW, ACTOR_ABOVE, NEAR_PIXELS, NEAR_LIMIT
;c STRIKE_PIXELS, STRIKE_HEIGHT, STRIKE_TOP
;c SPRITE_CENTRE, SPRITE_EARLY_CLOCK, SPRITE_EARLY_PIXELS, COLOUR_RED, COLOUR_WHITE

;c ACTOR_BYTES = sizeof(actor)
;c ROLE        = offsetof(actor, traits.role)
;c FLAGS       = offsetof(actor, traits.flags)
;c X_WORD      = offsetof(actor, mover.x)
;c X_PIXEL     = offsetof(actor, mover.x) + 1
;c Y_PIXEL     = offsetof(actor, mover.y) + 1
;c GROUND_BIT  = BIT_NUMBER(ACTOR_GROUND)
;c TOUCHES_BIT = BIT_NUMBER(ACTOR_TOUCHES)
;c TARGET_BIT  = BIT_NUMBER(ACTOR_TARGET)
;c EARLY_CLOCK_BIT = BIT_NUMBER(SPRITE_EARLY_CLOCK)
;c FLASH_BIT   = BIT_NUMBER(ACTOR_FLASH)

; The loops pop an actor's fields in order, step between them by setting bits of L, and shift
; flags into the carry and the sign.
;c assert sizeof(actor) == 16 && offsetof(actor, traits.pattern) == 0
;c assert offsetof(actor, traits.animation) == 1 && offsetof(actor, traits.colour) == 2
;c assert offsetof(actor, traits.second_layer) == 3 && offsetof(actor, traits.second_colour) == 4
;c assert offsetof(actor, traits.strength) == 5 && offsetof(actor, traits.role) == 6
;c assert offsetof(actor, traits.flags) == 7 && offsetof(actor, mover.vy) == 8
;c assert offsetof(actor, mover.y) == 10 && offsetof(actor, mover.vx) == 12
;c assert ACTOR_GROUND == 0x01 && ACTOR_SHOWN == 0x40 && FIRST_ENEMY == 0 && SHOT_SLOTS == 6
;c assert TIMER_OFF == 0 && TIMER_DUE == 1

;c SHIP_X      = offsetof(actors_sweep, ship_x)
;c SHIP_Y      = offsetof(actors_sweep, ship_y)
;c SHIP_VX     = offsetof(actors_sweep, ship_vx)
;c DRIFT_X     = offsetof(actors_sweep, drift_x)
;c DRIFT_Y     = offsetof(actors_sweep, drift_y)
;c ANIMATION   = offsetof(actors_sweep, animation)
;c HIT         = offsetof(actors_sweep, hit)
;c PICKUP      = offsetof(actors_sweep, pickup)
;c NEAR_TESTS  = offsetof(actors_sweep, near_tests)
;c NEAR_COUNT  = offsetof(actors_sweep, near_count)
;c LEVEL_TESTS = offsetof(actors_sweep, level_tests)
;c STRIKES     = offsetof(actors_sweep, strikes)
;c DUE_PATHS   = offsetof(actors_sweep, due_paths)
;c DUE_GUNS    = offsetof(actors_sweep, due_guns)
;c DUE_VOLLEYS = offsetof(actors_sweep, due_volleys)
;c assert offsetof(actors_sweep, ship_vy) == offsetof(actors_sweep, ship_vx) + 1
;c assert offsetof(actors_sweep, near) == offsetof(actors_sweep, near_count) + 1
;c assert sizeof(actor_strike) == 2 && offsetof(actor_strike, damage) == 1

;c PATH_TURN   = offsetof(thread_turns, path)
;c GUN_TURN    = offsetof(thread_turns, gun)
;c ROOM        = offsetof(sprites_state, room)

        .area _DATA
saved_sp:       .ds 2
end_slot:       .ds 1           ; the loop's slot is this less B...
slot_flip:      .ds 1           ; ...or, in actors_fly, this plus (B xor slot_flip)
strike_count:   .ds 1

        .area _CODE

; passed_within. A = the step, with its sign flag; `apart` = the ship less the actor. Uses B.
.macro jump_unless_passed apart, reach, missed, ?forwards
        jp      p, forwards
        neg
        ld      b, a
        xor     a
        sub     apart
        ld      apart, a
        ld      a, b
forwards:
        srl     a
        ld      b, a
        srl     b
        add     a, b
        add     a, apart
        add     a, #reach
        ld      apart, a
        ld      a, #2 * reach
        add     a, b
        add     a, b
        cp      apart
        jr      c, missed
.endm

; D and E = the ship less the actor, B = its drift, and SP is at its mover. Tries where it is, and
; then the middle of its step.
.macro jump_if_hit reach, hit, ?middle, ?missed
        ld      a, d
        add     a, #reach
        cp      #2 * reach + 1
        jr      nc, middle
        ld      a, e
        add     a, #reach
        cp      #2 * reach + 1
        jp      c, hit
middle: ld      hl, (_sweep + SHIP_VX)
        pop     af              ; the pixels of vy
        add     a, b
        sub     h
        jump_unless_passed d, reach, missed
        pop     af
        pop     af              ; the pixels of vx
        sub     l
        jump_unless_passed e, reach, missed
        jp      hit
missed:
.endm

; SP walks through an actor, which is safe because interrupts are off.
_actors_move::
        ld      (end_slot), a
        ld      b, a
        ld      hl, #_actors + FLAGS
        ld      de, #ACTOR_BYTES
        ld      c, #0
        ld      (saved_sp), sp
        exx
        ld      a, (_sweep + SHIP_Y)
        sub     #NEAR_PIXELS
        ld      c, a            ; the top of the near box
        exx
1$:     ld      a, (hl)
        or      a
        jp      z, 4$
        inc     c
        ld      sp, hl
        inc     sp
        exx
        pop     de
        pop     hl
        add     hl, de
        rra
        jr      c, 6$           ; ground
        ld      b, h
        push    hl
        pop     hl
        pop     de
        pop     hl
        add     hl, de
2$:     push    hl              ; B = y, H = x
        ld      a, b
        sub     #ACTOR_BELOW
        cp      #ACTOR_ABOVE - ACTOR_BELOW
        jr      c, 5$
        ld      a, h
        add     a, #ACTOR_SIDE_BAND
        cp      #2 * ACTOR_SIDE_BAND
        jr      c, 5$
        ld      a, b
        sub     c
        cp      #2 * NEAR_PIXELS + 1
        jr      c, 7$
3$:     exx
4$:     add     hl, de
        djnz    1$
        ld      sp, (saved_sp)
        ld      a, c
        ret

5$:     exx
        ld      (hl), #0
        dec     c
        jp      4$

6$:     ld      a, (_sweep + DRIFT_Y)
        add     a, h
        ld      h, a
        ld      b, a
        push    hl
        pop     hl
        pop     de
        pop     hl
        add     hl, de
        ld      a, (_sweep + DRIFT_X)
        add     a, h
        ld      h, a
        jp      2$

7$:     ld      a, (_sweep + SHIP_X)
        sub     h
        ld      e, a
        add     a, #NEAR_PIXELS
        cp      #2 * NEAR_PIXELS + 1
        jr      nc, 3$

; Near the ship. D and E are the ship less the actor, down and across.
        ld      a, (_sweep + SHIP_Y)
        sub     b
        ld      d, a
        ld      hl, #_sweep + NEAR_TESTS
        inc     (hl)
        ld      hl, #ROLE - X_WORD
        add     hl, sp
        ld      sp, hl
        pop     hl              ; L = its role, H = its flags
        bit     TOUCHES_BIT, h
        jr      z, 3$
        ld      a, l
        cp      #ROLE_PICKUP
        jr      z, 9$
        ld      b, #0
        bit     GROUND_BIT, h
        jr      z, 8$
        ld      a, (_sweep + DRIFT_Y)
        ld      b, a
8$:     jump_if_hit ENEMY_REACH, 10$
        jp      3$
9$:     ld      hl, #_sweep + PICKUP
        jr      11$
10$:    ld      hl, #_sweep + HIT
11$:    ld      a, (end_slot)
        exx
        sub     b
        inc     a
        exx
        ld      (hl), a
        jp      3$

; B = the actor's y, E = its sprite's x, and SP is at its x. Leaves the colour in L, unsent.
.macro send_place_and_pattern
        ld      a, b
        sub     #ACTOR_BELOW
        cp      #ACTOR_ABOVE - ACTOR_BELOW
        jr      c, flown_off
        add     a, #ACTOR_BELOW - SPRITE_CENTRE - 1
        out     (VDP_DATA), a
        ld      hl, #-X_WORD
        add     hl, sp
        ld      sp, hl
        ld      a, e
        out     (VDP_DATA), a
        pop     hl              ; L = its pattern, H = its animation
        ld      a, (_sweep + ANIMATION)
        and     h
        add     a, l
        out     (VDP_DATA), a
        pop     hl
.endm

_actors_fly_backwards::
        ld      c, a
        sub     l
        ld      (end_slot), a
        ld      a, c
        point_at_flags
        ld      de, #-ACTOR_BYTES
        xor     a
        jr      fly_range

; As in actors_move, C counts the live ones and C' is the top of the near box.
_actors_fly::
        ld      c, a
        add     a, l
        inc     a
        ld      (end_slot), a
        ld      a, c
        point_at_flags
        ld      a, #0xFF
fly_range:
        ld      (slot_flip), a
        ld      c, #0
        ld      (saved_sp), sp
        exx
        ld      a, (_sweep + SHIP_Y)
        sub     #NEAR_PIXELS
        ld      c, a
        exx
next_flyer:
        ld      a, (hl)
        or      a
        jr      z, flyer_done
        ld      sp, hl
        inc     sp
        exx
        pop     de
        pop     hl
        add     hl, de
        ld      b, h
        push    hl
        pop     hl
        pop     de
        pop     hl
        add     hl, de
        push    hl
        ld      a, h
        ld      d, a
        sub     #SPRITE_CENTRE
        cp      #256 - ACTOR_SIDE_BAND - SPRITE_CENTRE
        jr      nc, at_an_edge
        ld      e, a
        send_place_and_pattern
send_colour:
        ld      a, b
        sub     c
        cp      #2 * NEAR_PIXELS + 1
        ld      a, l
        out     (VDP_DATA), a
        jr      c, level_with_ship
flyer_lives:
        exx
        inc     c
flyer_done:
        add     hl, de
        djnz    next_flyer
        ld      sp, (saved_sp)
        ld      hl, #_sprites + ROOM
        ld      a, (hl)
        sub     c
        jr      nc, 1$
        xor     a
1$:     ld      (hl), a
        ld      a, c
        ret

flown_off:
        exx
        ld      (hl), #0
        jr      flyer_done

at_an_edge:
        cp      #256 + ACTOR_SIDE_BAND - SPRITE_CENTRE
        jr      c, flown_off
        add     a, #SPRITE_EARLY_PIXELS
        ld      e, a
        send_place_and_pattern
        set     EARLY_CLOCK_BIT, l
        jr      send_colour

level_with_ship:
        ld      a, (_sweep + SHIP_X)
        sub     d
        ld      e, a
        add     a, #NEAR_PIXELS
        cp      #2 * NEAR_PIXELS + 1
        jr      nc, flyer_lives
        ld      hl, #_sweep + NEAR_TESTS
        inc     (hl)
        pop     hl
        pop     hl              ; H = its flags
        bit     TOUCHES_BIT, h
        jr      z, flyer_lives
        ld      a, (_sweep + SHIP_Y)
        sub     b
        ld      d, a
        ld      b, #0
        jump_if_hit BULLET_REACH, 1$
        ld      hl, #_sweep + NEAR_COUNT
        ld      a, (hl)
        cp      #NEAR_LIMIT
        jp      nc, flyer_lives
        inc     (hl)
        ld      e, (hl)
        ld      d, #0
        ld      b, d
        add     hl, de
        jr      2$
1$:     ld      hl, #_sweep + HIT
        ld      b, #1
2$:     ld      a, (slot_flip)
        exx
        xor     b
        exx
        ld      de, (end_slot)
        add     a, e
        add     a, b
        ld      (hl), a
        jp      flyer_lives

; A = the low byte of an actor's flags.  Gives C = the pattern, A = the colour, HL at that.
.macro send_pattern
        sub     #FLAGS - 1
        ld      l, a
        ld      a, (_sweep + ANIMATION)
        and     (hl)
        dec     l
        add     a, (hl)
        out     (VDP_DATA), a
        ld      c, a
        inc     l
        inc     l
        ld      a, (hl)
.endm

_actors_draw_backwards::
        point_at_flags
        ld      de, #-ACTOR_BYTES
        jr      draw_range

; The sprite's Y, X and early-clock bit wait in the other registers for a second layer, and IY
; counts those.
_actors_draw::
        point_at_flags
draw_range:
        ld      iy, #0
        ld      a, (_sprites + ROOM)
        ld      c, a
1$:     ld      a, (hl)
        add     a, a
        jp      p, 5$           ; not shown
        push    hl
        ld      a, c
        exx
        pop     hl
        res     2, l            ; second_layer
        cp      #2
        jr      c, 8$
2$:     set     3, l            ; y
        ld      a, (hl)
        sub     #SPRITE_CENTRE + 1
        out     (VDP_DATA), a
        ld      d, a
        set     2, l            ; x
        ld      a, (hl)
        ld      b, #0
        sub     #SPRITE_CENTRE
        jr      c, 6$
3$:     out     (VDP_DATA), a
        ld      e, a
        res     3, l
        bit     FLASH_BIT, (hl)
        ld      a, l
        jr      nz, 7$
        send_pattern
4$:     or      b
        out     (VDP_DATA), a
        inc     l
        ld      a, (hl)
        or      a
        jr      nz, 9$
        exx
        dec     c
5$:     add     hl, de
        djnz    1$
10$:    ld      a, c
        ld      (_sprites + ROOM), a
        push    iy
        pop     bc
        ld      a, c
        ret

6$:     add     a, #SPRITE_EARLY_PIXELS
        ld      b, #SPRITE_EARLY_CLOCK
        jp      3$

7$:     res     FLASH_BIT, (hl)
        send_pattern
        cp      #COLOUR_WHITE
        ld      a, #COLOUR_WHITE
        jr      nz, 4$
        ld      a, #COLOUR_RED
        jr      4$

8$:     or      a               ; room for one sprite, or for none
        jr      z, 11$
        ld      a, (hl)
        or      a
        jr      z, 2$
11$:    exx
        jr      10$

9$:     inc     iy
        add     a, c
        ld      c, a
        ld      a, d
        out     (VDP_DATA), a
        inc     l
        ld      a, (hl)
        or      b
        ld      b, a
        ld      a, e
        out     (VDP_DATA), a
        ld      a, c
        exx
        dec     c
        exx
        out     (VDP_DATA), a
        ld      a, b
        exx
        dec     c
        add     hl, de
        out     (VDP_DATA), a
        dec     b
        jp      nz, 1$
        jr      10$

; The y of a shot. A free slot is put below the screen, where no target is level with it.
.macro load_shot number, y, ?free
        ld      a, (_actors + (FIRST_SHOT + number) * ACTOR_BYTES + FLAGS)
        or      a
        ld      a, #ACTOR_BELOW + STRIKE_PIXELS
        jr      z, free
        ld      a, (_actors + (FIRST_SHOT + number) * ACTOR_BYTES + Y_PIXEL)
free:   ld      y, a
.endm

.macro subtract from, amount
        ld      a, from
        sub     amount
        ld      from, a
.endm

; A = how far the target is below the last shot's box, and `gap` leads on to this shot's.
.macro try_shot number, gap, ?apart
        sub     gap
        cp      #STRIKE_HEIGHT
        jr      nc, apart
        ex      af, af'
        exx
        inc     c
        exx
        ld      a, (_actors + (FIRST_SHOT + number) * ACTOR_BYTES + X_PIXEL)
        sub     X_PIXEL (iy)
        add     a, #STRIKE_PIXELS
        cp      #2 * STRIKE_PIXELS + 1
        ld      a, #number * ACTOR_BYTES
        call    c, strike
        ex      af, af'
apart:
.endm

; B to L hold each shot's y less that of the one before. IY is the target, and in the other
; registers B counts the slots and C the level pairs.
_actors_strike::
        ld      (end_slot), a
        ld      b, a
        xor     a
        ld      c, a
        ld      (strike_count), a
        ld      de, #ACTOR_BYTES
        ld      iy, #_actors
        exx
        load_shot 0, b
        load_shot 1, c
        load_shot 2, d
        load_shot 3, e
        load_shot 4, h
        load_shot 5, l
        subtract l, h
        subtract h, e
        subtract e, d
        subtract d, c
        subtract c, b
        exx
next_target:
        bit     TARGET_BIT, FLAGS (iy)
        jr      nz, try_target
passed: add     iy, de
        djnz    next_target
        ld      a, c
        ld      (_sweep + LEVEL_TESTS), a
        ld      a, (strike_count)
        ret
try_target:
        ld      a, Y_PIXEL (iy)
        sub     #STRIKE_TOP
        cp      #ACTOR_BELOW - STRIKE_TOP
        jr      nc, passed
        add     a, #STRIKE_TOP + STRIKE_PIXELS
        exx
        try_shot 0, b
        try_shot 1, c
        try_shot 2, d
        try_shot 3, e
        try_shot 4, h
        try_shot 5, l
        exx
        jp      passed

; A = the shot's distance from the first. It may have struck another target already.
strike:
        exx
        ld      hl, #_actors + FIRST_SHOT * ACTOR_BYTES + FLAGS
        add     a, l
        ld      l, a            ; the shots lie within one page
        ld      a, (hl)
        or      a
        jr      nz, 1$
        exx
        ret
1$:     ld      (hl), d
        res     1, l
        push    bc
        ld      c, (hl)         ; its strength
        ld      hl, #strike_count
        ld      e, (hl)
        inc     (hl)
        ld      hl, #_sweep + STRIKES
        add     hl, de
        add     hl, de
        ld      a, (end_slot)
        sub     b
        ld      (hl), a
        inc     hl
        ld      (hl), c
        pop     bc
        ld      e, #ACTOR_BYTES
        exx
        ret

_actors_count_down_volleys::
        ld      b, a
        ld      c, a
        ld      hl, #_sweep + DUE_VOLLEYS
        ex      de, hl
        jr      count_range

_actors_count_down::
        ld      (end_slot), a
        ld      hl, #_sweep + DUE_PATHS
        ex      de, hl
        push    hl
        ld      a, (_turns + PATH_TURN)
        call    count_in_turn
        pop     hl
        ld      de, #ENEMY_SLOTS
        add     hl, de
        ld      de, #_sweep + DUE_GUNS
        ld      a, (_turns + GUN_TURN)

; HL = timers, A = the slot whose turn it is, DE = the list.
count_in_turn:
        or      a
        jr      nz, count_from_turn
count_all:
        ld      a, (end_slot)
        ld      b, a
        ld      c, a

; HL = timers, B = how many, C = the slot after the last, DE = the list.
count_range:
        ld      a, (hl)
        cp      #TIMER_DUE + 2
        jr      c, 3$
        dec     (hl)
1$:     inc     hl
        djnz    count_range
2$:     ld      a, #NO_THREAD
        ld      (de), a
        ret
3$:     or      a
        jr      z, 1$
        ld      (hl), #TIMER_DUE
        ld      a, c
        sub     b
        ld      (de), a
        inc     de
        inc     hl
        djnz    count_range
        jr      2$

count_from_turn:
        ld      c, a
        ld      a, (end_slot)
        scf
        sbc     a, c
        jr      c, count_all    ; that slot is no longer in use
        push    hl
        push    bc
        ld      b, #0
        add     hl, bc
        inc     a               ; the slots from the turn on
        ld      b, a
        add     a, c
        ld      c, a
        call    count_range
        pop     bc
        pop     hl
        ld      b, c
        jr      count_range
