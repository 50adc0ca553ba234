; The loops over the actors; game/play/kernels/actors_step.c is the specification.
; `actors` starts on a page, so no actor crosses one. All keep IX and IY.
;
;                         arguments               cycles for a free slot, for a live one
; actors_move             A = first, L = count    50, 270
; actors_draw(_backwards) A = slot, L = count     50, 345, and 160 for a second layer
; actors_find_free        A = first, L = count    47 a slot
; actors_find_struck      A = first, L = span     48, 235, and 520 to begin
; actors_vital_strength                           55, 95
; actors_count_down       A = span, DE = timers   74, 170

        .module actors_step

VDP_DATA        = 0x98

ACTOR_BYTES     = 16
FLAGS           = 7             ; in an actor; x's pixel is at 15 and y's at 11
TOUCHES_BIT     = 1
TARGET_BIT      = 2
FLASH_BIT       = 3
VITAL_BIT       = 4
ENEMY_SLOTS     = 12

SIDE_BAND       = 4
BELOW           = 200
ABOVE           = 244
NEAR_PIXELS     = 11
NEAR_LIMIT      = 3
STRIKE_PIXELS   = 10
STRIKE_TOP      = 14

SHIP_X          = 0             ; in actors_sweep
SHIP_Y          = 1
DRIFT_X         = 2
DRIFT_Y         = 3
ANIMATION       = 4
NEAR_COUNT      = 5
NEAR            = 6
DUE             = 9
STRIKER         = 34

ROOM            = 1             ; in sprites_state
CENTRE          = 8
EARLY_CLOCK     = 0x80
EARLY_PIXELS    = 32
RED             = 8
WHITE           = 15

        .area _DATA
saved_sp:       .ds 2
last_slot:      .ds 1

        .area _CODE

; A = slot, L = count.  Gives HL = its flags, B = count, DE = one actor.
.macro point_at_flags
        ld      b, l
        add     a, a
        add     a, a
        add     a, a
        ld      l, a
        ld      h, #0
        add     hl, hl
        ld      de, #_actors + FLAGS
        add     hl, de
        ld      de, #ACTOR_BYTES
.endm

_actors_move::
        ld      c, a
        add     a, l
        ld      (last_slot), a
        ld      a, c
        point_at_flags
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
        sub     #BELOW
        cp      #ABOVE - BELOW
        jr      c, 5$
        ld      a, h
        add     a, #SIDE_BAND
        cp      #2 * SIDE_BAND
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
        add     a, #NEAR_PIXELS
        cp      #2 * NEAR_PIXELS + 1
        jr      nc, 3$
        exx
        bit     TOUCHES_BIT, (hl)
        jr      z, 4$
        ld      a, (last_slot)
        sub     b
        exx
        ld      b, a
        ld      hl, #_sweep + NEAR_COUNT
        ld      a, (hl)
        cp      #NEAR_LIMIT
        jr      nc, 3$
        inc     (hl)
        ld      e, (hl)
        ld      d, #0
        add     hl, de
        ld      (hl), b
        jp      3$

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

; The sprite's Y, X and early-clock bit wait in the other registers for a second layer.
_actors_draw::
        point_at_flags
draw_range:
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
        sub     #CENTRE + 1
        out     (VDP_DATA), a
        ld      d, a
        set     2, l            ; x
        ld      a, (hl)
        ld      b, #0
        sub     #CENTRE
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
        ret

6$:     add     a, #EARLY_PIXELS
        ld      b, #EARLY_CLOCK
        jp      3$

7$:     res     FLASH_BIT, (hl)
        send_pattern
        cp      #WHITE
        ld      a, #WHITE
        jr      nz, 4$
        ld      a, #RED
        jr      4$

8$:     or      a               ; room for one sprite, or for none
        jr      z, 11$
        ld      a, (hl)
        or      a
        jr      z, 2$
11$:    exx
        jr      10$

9$:     add     a, c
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

; Takes the left and top of a shot's box, and steps HL on. No target is level with a free slot's.
.macro load_box left, top, ?free
        ld      a, (hl)
        or      a
        ld      top, #BELOW
        jr      z, free
        set     3, l
        ld      a, (hl)
        sub     #STRIKE_PIXELS
        ld      left, a
        res     2, l
        ld      a, (hl)
        sub     #STRIKE_PIXELS
        ld      top, a
        res     3, l
        set     2, l
free:   ld      a, l
        add     a, #ACTOR_BYTES
        ld      l, a
.endm

; A = the target's y, and is kept. Its x is in C'.
.macro try_box left, top, hit, ?miss
        sub     top
        cp      #2 * STRIKE_PIXELS + 1
        jr      nc, miss
        ex      af, af'
        exx
        ld      a, c
        exx
        sub     left
        cp      #2 * STRIKE_PIXELS + 1
        jr      c, hit
        ex      af, af'
miss:   add     a, top
.endm

; The shots lie within one page.
_actors_find_struck::
        ld      (_sweep + STRIKER), a
        ld      c, a
        ld      a, l
        ld      (last_slot), a
        ld      a, c
        point_at_flags
        load_box d, e
        push    de
        load_box b, c
        load_box d, e
        ex      de, hl
        ld      d, b
        ld      e, c
        pop     bc
        exx
        ld      hl, #_actors + FLAGS
        ld      de, #ACTOR_BYTES
        ld      a, (last_slot)
        ld      b, a
next_target:
        bit     TARGET_BIT, (hl)
        jr      nz, try_target
passed: add     hl, de
        djnz    next_target
        xor     a
        ret
try_target:
        set     3, l
        ld      c, (hl)
        res     2, l
        ld      a, (hl)
        res     3, l
        set     2, l
        sub     #STRIKE_TOP
        cp      #BELOW - STRIKE_TOP
        jr      nc, passed
        add     a, #STRIKE_TOP
        exx
        try_box b, c, first_struck
        try_box d, e, second_struck
        try_box h, l, third_struck
        exx
        jp      passed
third_struck:
        ld      hl, #_sweep + STRIKER
        inc     (hl)
second_struck:
        ld      hl, #_sweep + STRIKER
        inc     (hl)
first_struck:
        exx
        ld      a, (last_slot)
        sub     b
        inc     a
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

_actors_count_down::
        ld      b, a
        ld      c, a
        push    bc
        push    de
        ex      de, hl
        ld      de, #_sweep + DUE
        call    count_range
        pop     hl
        ld      bc, #ENEMY_SLOTS
        add     hl, bc
        pop     bc
        ld      a, c
        add     a, #ENEMY_SLOTS
        ld      c, a
        call    count_range
        dec     a
        ld      (de), a
        ret

; HL = timers, B = how many, C = the thread after the last, DE = the list. Leaves A = 0.
count_range:
        xor     a
1$:     cp      (hl)
        jr      nz, 3$
2$:     inc     hl
        djnz    1$
        ret
3$:     ld      a, (hl)
        dec     a
        jr      z, 4$
        ld      (hl), a
        dec     a
        jr      z, 4$
        xor     a
        inc     hl
        djnz    1$
        ret
4$:     ld      a, c
        sub     b
        ld      (de), a
        inc     de
        xor     a
        jp      2$
