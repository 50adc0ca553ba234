; The loops that fire and steer the field's bullets; engine/core/field/kernels/volley_step.c is the
; specification, and engine/core/field/cycles.h has the cycles. All keep IX.
;
; volley_fire         A = count, DE = order
; volley_steer        A = most
; volley_find, volley_turn

        .module volley_step
        .include "engine/msx/msx.inc"
        .include "engine/msx/kernels/index_halves.inc"

;c #include "engine/core/field/kernels/volley_step.h"
;c FIELD_LOOK_LIMIT, FIELD_SPEED_LIMIT, FIELD_SIDE_BAND, AIM_DOWN, AIM_LANE
;c VOLLEY_SQUARE, VOLLEY_LANES, VOLLEY_TAG_FLIP
;c POOL_BYTES     = sizeof(field_pool)
;c TAGS           = offsetof(field_pool, tags)
;c DIRECTIONS     = offsetof(field_pool, directions)
;c MOVERS         = offsetof(field_pool, movers)
;c MOVER_BYTES    = sizeof(aim_mover)
;c DIRECTION      = offsetof(volley_order, direction)
;c SPACING        = offsetof(volley_order, spacing)
;c VOLLEY         = offsetof(volley_order, volley)
;c LOOK           = offsetof(volley_order, look)
;c METHOD         = offsetof(volley_order, method)
;c SPEED          = offsetof(volley_order, speed)
;c COUNT          = offsetof(volley_order, count)
;c X              = offsetof(volley_order, x)
;c Y              = offsetof(volley_order, y)
;c STEP_X         = offsetof(volley_order, step_x)
;c STEP_Y         = offsetof(volley_order, step_y)
;c SOUGHT         = offsetof(volleys_state, sought)
;c SLOT           = offsetof(volleys_state, slot)
;c FLIPS          = offsetof(volleys_state, flips)
;c POOL           = offsetof(volley_work_state, pool)
;c KEPT_DIRECTION = offsetof(volley_work_state, kept_direction)
;c KEPT_SPEED     = offsetof(volley_work_state, kept_speed)
;c LATE           = offsetof(volley_work_state, late)
;c assert offsetof(field_pool, count) == 0 && FIELD_PICTURE_TICKS == 2 && VOLLEY_SQUARE == 0x80
;c assert offsetof(field_pool, directions) == offsetof(field_pool, tags) + FIELD_LOOK_LIMIT
;c assert offsetof(field_pool, speeds) == offsetof(field_pool, directions) + FIELD_LOOK_LIMIT
;c assert offsetof(volley_work_state, turn) == offsetof(volley_work_state, kept_direction) + 1
;c assert offsetof(volley_work_state, gain) == offsetof(volley_work_state, kept_speed) + 1
;c assert offsetof(aim_mover, vy) == 0 && offsetof(aim_mover, x) == 6 && sizeof(aim_mover) == 8

HALF_PIXEL      = 0x80
ROW_BITS        = 0xC0          ; which of a page's four rows, in the sine tables

        .area _DATA
saved_sp:       .ds 2
pixels_row:     .ds 2           ; of the sine tables, for this speed
sixteenths_row: .ds 2
speed:          .ds 2
full:           .ds 2           ; a picture's stride, as a velocity
steps:          .ds 2           ; x, then y
lanes_mask:     .ds 1
left:           .ds 1
fired:          .ds 1

; The tables of aim_polar. Firing reads them itself, to find a speed's rows once for all bullets.
        .area _PAGES
        .include "aim_tables/sine_pixels.inc"
        .include "aim_tables/sine_sixteenths.inc"

        .area _CODE

.macro negate high, low
        xor     a
        sub     low
        ld      low, a
        sbc     a, a
        sub     high
        ld      high, a
.endm

; Adds the entry of sine_sixteenths at DE to the entry of sine_pixels at HL. Leaves H one up.
.macro scaled_sine high, low
        ld      a, (de)
        add     a, (hl)
        ld      low, a
        inc     h
        adc     a, (hl)
        sub     low
        ld      high, a
.endm

; These two take A = an angle from 1 to 63, and give DE = vx and HL = vy.
.macro round_velocity
        ld      b, a
        ld      hl, (sixteenths_row)
        or      l
        ld      e, a
        ld      d, h
        ld      hl, (pixels_row)
        ld      a, b
        or      l
        ld      l, a
        scaled_sine b, c
        dec     h
        ld      a, l
        xor     #AIM_DOWN - 1
        inc     a
        ld      l, a
        ld      a, e
        xor     #AIM_DOWN - 1
        inc     a
        ld      e, a
        scaled_sine d, e
        ld      h, b
        ld      l, c
.endm

.macro multiply_step ?zero
        add     hl, hl
        jr      nc, zero
        add     hl, de
zero:
.endm

.macro square_velocity ?from_axis, ?done
        ld      c, a
        cp      #AIM_DOWN / 2
        jr      c, from_axis
        cpl
        add     a, #AIM_DOWN + 1
from_axis:
        add     a, a
        add     a, a
        ld      h, a
        ld      de, (speed)
        ld      l, d
        .rept 6
        multiply_step
        .endm
        ld      de, (full)
        bit     5, c
        jr      z, done
        ex      de, hl
done:
.endm

; Fills the movers from the last down, by pushing. IX and IY are x and y, HL' is the direction and
; DE' the spacing, and BC' walks down the pool's directions.
.macro fire_loop velocity, ?next, ?on_axis, ?rotate, ?second, ?upper, ?fourth, ?store
next:   ld      a, (lanes_mask)
        exx
        and     h
        dec     bc
        ld      (bc), a
        add     hl, de
        exx
        ld      b, a
        ex      af, af'
        ld      a, b
        and     #AIM_DOWN - 1
        jr      z, on_axis
        velocity
rotate: ex      af, af'
        add     a, a
        jr      c, upper
        jp      p, store
        ex      de, hl
        negate  d, e
store:  push    ix
        push    de
        push    iy
        push    hl
        ld      hl, (steps)
        ld      a, l
        with_ix
        add     a, h
        with_ix
        ld      h, a
        ld      a, h
        with_iy
        add     a, h
        with_iy
        ld      h, a
        ld      hl, #left
        dec     (hl)
        jp      nz, next
        jp      all_fired
upper:  jp      m, fourth
        negate  d, e
        ex      de, hl
fourth: ex      de, hl
        negate  h, l
        jp      store
on_axis:
        ld      h, a
        ld      l, a
        ld      de, (full)
        jr      rotate
.endm

fire_round:
        fire_loop round_velocity
fire_square:
        fire_loop square_velocity

; Writes A to the `fired` bytes below HL.
.macro fill_down ?next
        push    hl
        ld      bc, (fired - 1)
next:   dec     hl
        ld      (hl), a
        djnz    next
        pop     hl
.endm

_volley_fire::
        push    de
        pop     iy
        ld      c, a
        ld      a, COUNT (iy)
        sub     c
        ld      COUNT (iy), a
        ld      hl, #_field_pools
        bit     0, LOOK (iy)
        jr      z, 1$
        ld      hl, #_field_pools + POOL_BYTES
1$:     ld      a, #FIELD_LOOK_LIMIT
        sub     (hl)
        cp      c
        jr      nc, 2$
        ld      c, a
        ld      COUNT (iy), #0
2$:     ld      a, c
        or      a
        ret     z
        push    ix
        push    de
        ld      (left), a
        ld      (fired), a
        add     a, (hl)
        ld      (hl), a
        ld      c, a
        ld      b, #0
        ex      de, hl
        ld      h, b
        ld      l, c
        add     hl, hl
        add     hl, hl
        add     hl, hl
        add     hl, de
        push    hl              ; the end of the new movers, less MOVERS
        ex      de, hl
        add     hl, bc
        ld      c, #TAGS
        add     hl, bc
        ex      de, hl          ; DE = the end of the new tags

        ld      hl, #_volleys + FLIPS
        ld      c, VOLLEY (iy)
        add     hl, bc
        ld      a, (hl)
        or      c
        ld      hl, #_volley_shapes
        ld      c, METHOD (iy)
        add     hl, bc
        ld      l, (hl)
        ex      de, hl          ; E = the shape
        fill_down
        ld      bc, #FIELD_LOOK_LIMIT
        add     hl, bc
        push    hl              ; the end of the new directions
        add     hl, bc
        ld      a, SPEED (iy)
        cp      #FIELD_SPEED_LIMIT
        jr      c, 3$
        ld      a, #FIELD_SPEED_LIMIT
3$:     ld      d, a
        ld      a, e
        and     #VOLLEY_SQUARE
        or      d
        fill_down

        ld      l, d
        ld      h, #0
        ld      (speed), hl
        .rept 5
        add     hl, hl
        .endm
        ld      (full), hl
        ld      a, d            ; a stride is twice the speed: its sixteenths...
        rrca
        ld      c, a
        and     #0x80           ; an even row
        ld      l, a
        ld      a, c
        and     #3
        add     a, #>sine_sixteenths
        ld      h, a
        ld      (sixteenths_row), hl
        ld      a, d            ; ...and its whole pixels
        rlca
        rlca
        rlca
        ld      c, a
        and     #ROW_BITS
        ld      l, a
        ld      a, c
        and     #1
        add     a, a
        add     a, #>sine_pixels
        ld      h, a
        ld      (pixels_row), hl

        ld      l, STEP_X (iy)
        ld      h, STEP_Y (iy)
        ld      (steps), hl
        ld      a, e
        and     #VOLLEY_LANES
        cpl
        ld      (lanes_mask), a
        cpl
        and     #AIM_LANE / 2   ; added before the mask, it rounds to the nearest lane
        exx
        add     a, DIRECTION + 1 (iy)
        ld      h, a
        ld      l, DIRECTION (iy)
        ld      e, SPACING (iy)
        ld      d, SPACING + 1 (iy)
        pop     bc
        exx
        ld      ix, #HALF_PIXEL
        ld      a, X (iy)
        with_ix
        ld      h, a
        ld      a, Y (iy)
        ld      iy, #HALF_PIXEL
        with_iy
        ld      h, a
        pop     hl
        ld      bc, #MOVERS
        add     hl, bc
        ld      (saved_sp), sp
        ld      sp, hl
        bit     7, e
        jp      z, fire_round
        jp      fire_square

all_fired:
        ld      a, (_volley_work + LATE)
        or      a
        jr      z, caught_up
        ld      c, a
        ld      a, (fired)
        ld      (left), a
; SP is at the first new mover.
1$:     pop     hl
        pop     hl
        pop     de
        pop     hl
        ld      b, c
2$:     ld      a, h
        add     a, #FIELD_SIDE_BAND
        cp      #2 * FIELD_SIDE_BAND
        jr      c, 3$
        add     hl, de
        djnz    2$
3$:     push    hl
        ld      a, c
        sub     b
        jr      z, 5$
        ld      b, a
        ld      hl, #-6
        add     hl, sp
        ld      sp, hl
        pop     de
        pop     hl
4$:     add     hl, de
        djnz    4$
        push    hl
        pop     hl
        pop     hl
5$:     pop     hl
        ld      hl, #left
        dec     (hl)
        jr      nz, 1$

caught_up:
        ld      sp, (saved_sp)
        with_iy
        ld      a, h
        pop     iy
        ld      Y (iy), a
        with_ix
        ld      a, h
        ld      X (iy), a
        pop     ix
        exx
        ld      DIRECTION (iy), l
        ld      a, (lanes_mask)
        cpl
        and     #AIM_LANE / 2
        ld      l, a
        ld      a, h
        sub     l
        ld      DIRECTION + 1 (iy), a
        ret

; Also gives the answer in the zero flag: set if it found one.
_volley_find::
        ld      a, (_volleys + SLOT)
        sub     #1
        jr      c, 1$
        ld      c, a
        ld      b, #0
        ld      hl, (_volley_work + POOL)
        add     hl, bc
        ld      de, #TAGS
        add     hl, de
        inc     c
        ld      a, (_volleys + SOUGHT)
        cpdr
        ld      e, a
        ld      a, c
        ld      (_volleys + SLOT), a
        ret     nz
        inc     hl
        ld      a, e
        xor     #VOLLEY_TAG_FLIP
        ld      (hl), a
        xor     a
        ld      a, #1
        ret
1$:     ld      a, #0
        ret

_volley_turn::
        ld      a, (_volleys + SLOT)
        ld      c, a
        ld      b, #0
        ld      de, (_volley_work + POOL)
        ld      h, b
        ld      l, c
        add     hl, hl
        add     hl, hl
        add     hl, hl
        add     hl, de
        ld      a, #<(MOVERS + MOVER_BYTES - 1)
        add     a, l
        ld      l, a
        ld      a, #>(MOVERS + MOVER_BYTES - 1)
        adc     a, h
        ld      h, a
        ld      a, (hl)
        or      a
        ret     z
        push    hl              ; the high byte of its x
        ld      hl, #DIRECTIONS
        add     hl, de
        add     hl, bc
        ld      de, (_volley_work + KEPT_DIRECTION)
        ld      a, (hl)
        and     e
        add     a, d
        ld      (hl), a
        ld      c, #FIELD_LOOK_LIMIT
        add     hl, bc
        ld      c, a
        ld      de, (_volley_work + KEPT_SPEED)
        ld      a, (hl)
        and     e
        add     a, d
        jp      pe, 1$          ; an overflow: far too fast
        jp      m, stops
        jr      z, stops
        cp      #FIELD_SPEED_LIMIT
        jr      c, 2$
1$:     ld      a, #FIELD_SPEED_LIMIT
2$:     bit     7, (hl)
        jr      nz, 3$
        ld      (hl), a
        add     a, a
        ld      l, a
        ld      a, c
        call    _aim_polar
        jp      set_velocity
3$:     or      #VOLLEY_SQUARE
        ld      (hl), a
        add     a, a
        ld      l, a
        ld      a, c
        call    _aim_square_fine
        jp      set_velocity
stops:  ld      a, (hl)
        and     #VOLLEY_SQUARE
        ld      (hl), a
        ld      h, b
        ld      l, b
        ld      d, b
        ld      e, b
set_velocity:
        ld      b, h
        ld      c, l
        pop     hl
        dec     hl
        dec     hl
        ld      (hl), d
        dec     hl
        ld      (hl), e
        dec     hl
        dec     hl
        dec     hl
        ld      (hl), b
        dec     hl
        ld      (hl), c
        ret

; B' is the most, and C' counts.
_volley_steer::
        exx
        ld      b, a
        ld      c, #0
1$:     exx
        call    _volley_find
        jr      nz, 2$
        call    _volley_turn
        exx
        inc     c
        djnz    1$
        exx
2$:     exx
        ld      a, c
        ret
