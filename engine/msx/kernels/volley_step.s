; The loops that fire and steer the field's bullets; engine/core/field/kernels/volley_step.c is the
; specification, and engine/core/field/cycles.h has the cycles. All keep IX.
;
; volley_fire         HL = order
; volley_steer        A = most
; volley_find, volley_turn
;
; They read velocities from the tables that sky.h describes, and so change the data bank.

        .module volley_step
        .include "engine/msx/msx.inc"
        .include "engine/msx/kernels/index_halves.inc"

;c #include "engine/core/field/cycles.h"
;c #include "engine/core/field/kernels/volley_step.h"
;c #include "engine/core/field/sky.h"
;c FIELD_LOOK_LIMIT, FIELD_SPEED_LIMIT, FIELD_SIDE_BAND, AIM_DOWN, AIM_LANE
;c CYCLES_FIRE, CYCLES_FIRE_BULLET, CYCLES_BE_LATE, CYCLES_CATCH_UP, CYCLES_STEP_ASIDE
;c VOLLEY_SQUARE, VOLLEY_LANES, VOLLEY_TAG_FLIP
;c DATA_PAGE      = HW_DATA_WINDOW >> 8
;c VELOCITIES     = offsetof(sky_state, velocity_banks)
;c LOAD           = offsetof(field_state, load)
;c ROOM           = offsetof(field_state, room)
;c SHARED_LOAD    = offsetof(field_state, shared_load)
;c REFUSALS       = offsetof(field_state, refusals)
;c LEFT           = offsetof(volley_work_state, left)
;c POOL_BYTES     = sizeof(field_pool)
;c TAGS           = offsetof(field_pool, tags)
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
;c assert offsetof(field_pool, count) == 0 && VELOCITY_BANK_SPEEDS == 16 && FIELD_BULLET_LOAD == 116 && VOLLEY_SQUARE == 0x80
;c assert offsetof(field_pool, directions) == offsetof(field_pool, tags) + FIELD_LOOK_LIMIT
;c assert offsetof(field_pool, speeds) == offsetof(field_pool, directions) + FIELD_LOOK_LIMIT
;c assert offsetof(volley_work_state, turn) == offsetof(volley_work_state, kept_direction) + 1
;c assert offsetof(volley_work_state, gain) == offsetof(volley_work_state, kept_speed) + 1
;c assert offsetof(aim_mover, vy) == 0 && offsetof(aim_mover, x) == 6 && sizeof(aim_mover) == 8

HALF_PIXEL      = 0x80

        .area _DATA
saved_sp:       .ds 2
steps:          .ds 2           ; x, then y
last_movers:    .ds 2           ; the last byte of the searched pool's first mover
lanes_mask:     .ds 1
row_page:       .ds 1
left:           .ds 1
fired:          .ds 1

; The velocities of speed 0.
        .area _PAGES
standing:
        .rept 256
        .dw     0
        .endm

        .area _CODE

; A = a speed from 1 up, with VOLLEY_SQUARE. Maps its bank, and gives A = its first page.
; Changes E and HL.
.macro map_row ?slow, ?round
        dec     a
        ld      e, a
        ld      hl, #_sky + VELOCITIES
        and     #16
        jr      z, slow
        inc     hl
slow:   bit     7, e
        jr      z, round
        inc     hl
        inc     hl
round:  ld      a, (hl)
        ld      (DATA_BANK), a
        ld      a, e
        and     #15
        add     a, a
        add     a, #DATA_PAGE
.endm

; Writes A to the `fired` bytes below HL.
.macro fill_down ?next
        push    hl
        ld      bc, (fired - 1)
next:   dec     hl
        ld      (hl), a
        djnz    next
        pop     hl
.endm

; HL = field.shared_load and A more bullets; the carry is set if that wraps. Changes DE.
load_with_bullets:
        ld      l, a
        ld      h, #0
        add     hl, hl
        add     hl, hl
        ld      d, h
        ld      e, l
        add     hl, hl
        add     hl, de
        add     hl, hl
        add     hl, de
        add     hl, hl
        add     hl, hl
        add     hl, de
        ld      de, (_field + SHARED_LOAD)
        add     hl, de
        ret

drop_the_rest:
        ld      COUNT (iy), #0
        ld      a, (_field + REFUSALS)
        inc     a
        ld      (_field + REFUSALS), a
        ret

_volley_fire::
        push    hl
        pop     iy
        ld      hl, #CYCLES_FIRE_BULLET
        ld      a, (_volley_work + LATE)
        or      a
        jr      z, 2$
        ld      hl, #CYCLES_FIRE_BULLET + CYCLES_BE_LATE
        ld      de, #CYCLES_CATCH_UP
1$:     add     hl, de
        dec     a
        jr      nz, 1$
2$:     ld      a, STEP_X (iy)
        or      STEP_Y (iy)
        jr      z, 3$
        ld      de, #CYCLES_STEP_ASIDE
        add     hl, de
3$:     ld      b, h
        ld      c, l            ; BC = a bullet's cycles
        xor     a
        ld      hl, (_volley_work + LEFT)
        ld      de, #CYCLES_FIRE
        sbc     hl, de
        ret     c
        sbc     hl, bc
        ret     c
        add     hl, bc
        ld      (_volley_work + LEFT), hl

        ld      a, COUNT (iy)
        call    load_with_bullets
        jr      c, 4$
        ld      de, (_field + LOAD)
        sbc     hl, de
        jr      c, pay
        ex      de, hl          ; DE = what the load gains
        ld      hl, (_field + ROOM)
        sbc     hl, de
        jr      nc, 5$
4$:     call    drop_the_rest
        jr      answer
5$:     ld      (_field + ROOM), hl
        ld      hl, (_field + LOAD)
        add     hl, de
        ld      (_field + LOAD), hl

pay:    ld      d, b
        ld      e, c
        ld      hl, (_volley_work + LEFT)
        ld      a, COUNT (iy)
        or      a
        jr      z, answer
        ld      b, a
1$:     sbc     hl, de
        jr      c, 2$
        djnz    1$
        jr      3$
2$:     add     hl, de
3$:     ld      (_volley_work + LEFT), hl
        ld      COUNT (iy), b
        sub     b
        ld      b, a            ; B = the bullets that are paid for
        ld      hl, #_field_pools
        bit     0, LOOK (iy)
        jr      z, 4$
        ld      hl, #_field_pools + POOL_BYTES
4$:     ld      a, #FIELD_LOOK_LIMIT
        sub     (hl)
        cp      b
        jr      nc, 5$
        ld      b, a
        call    drop_the_rest
5$:     push    hl
        ld      a, b
        call    load_with_bullets
        ld      (_field + SHARED_LOAD), hl
        pop     hl
        ld      a, b
        or      a
        call    nz, add_bullets
answer: ld      a, COUNT (iy)
        sub     #1
        ld      a, #0
        rla
        ret

; A = how many, HL = their pool, IY = the order.
add_bullets:
        push    ix
        push    iy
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
        push    de
        inc     d
        dec     d
        ld      d, #>standing
        jr      z, 4$
        map_row
        ld      d, a
4$:     ld      a, d
        ld      (row_page), a
        pop     de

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

; Fills the movers from the last down, by pushing. IX and IY are x and y, HL' is the direction and
; DE' the spacing, and BC' walks down the pool's directions.
next_bullet:
        ld      hl, (lanes_mask) ; and H = row_page
        ld      a, l
        exx
        and     h
        dec     bc
        ld      (bc), a
        add     hl, de
        exx
        ld      l, a
        ld      e, (hl)
        inc     h
        ld      d, (hl)
        push    ix
        push    de
        sub     #AIM_DOWN
        ld      l, a
        ld      d, (hl)
        dec     h
        ld      e, (hl)
        push    iy
        push    de
        ld      de, (steps)
        ld      a, e
        or      d
        jr      nz, step_aside
stepped:
        ld      hl, #left
        dec     (hl)
        jp      nz, next_bullet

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

step_aside:
        ld      a, e
        with_ix
        add     a, h
        with_ix
        ld      h, a
        ld      a, d
        with_iy
        add     a, h
        with_iy
        ld      h, a
        jp      stepped

; Gives BC = volleys.slot, and HL = the tag in that slot.
.macro point_at_slot
        ld      hl, (_volley_work + POOL)
        ld      bc, #MOVERS + MOVER_BYTES - 1
        add     hl, bc
        ld      (last_movers), hl
        ld      bc, #TAGS - (MOVERS + MOVER_BYTES - 1)
        add     hl, bc
        ld      a, (_volleys + SLOT)
        ld      c, a
        ld      b, #0
        add     hl, bc
.endm

; From those two, with BC above 0, to the same for the next bullet that is sought.
.macro find_tag none
        dec     hl
        ld      a, (_volleys + SOUGHT)
        cpdr
        jr      nz, none
        inc     hl
        xor     #VOLLEY_TAG_FLIP
        ld      (hl), a
.endm

_volley_find::
        point_at_slot
        or      a
        ret     z
        find_tag 1$
        ld      b, #1
1$:     ld      a, c
        ld      (_volleys + SLOT), a
        ld      a, b
        ret

_volley_turn::
        point_at_slot
turn:   ex      de, hl
        ld      h, b
        ld      l, c
        add     hl, hl
        add     hl, hl
        add     hl, hl
        ld      bc, (last_movers)
        add     hl, bc
        ld      a, (hl)
        or      a
        ret     z
        push    hl              ; the high byte of its x
        ex      de, hl
        ld      bc, #FIELD_LOOK_LIMIT
        add     hl, bc
        ld      de, (_volley_work + KEPT_DIRECTION)
        ld      a, (hl)
        and     e
        add     a, d
        ld      (hl), a
        add     hl, bc
        ld      c, a
        ld      de, (_volley_work + KEPT_SPEED)
        ld      a, (hl)
        ld      b, a
        and     e
        add     a, d
        ld      e, a
        dec     a
        cp      #FIELD_SPEED_LIMIT
        jr      nc, out_of_range
limited:
        ld      a, b
        and     #VOLLEY_SQUARE
        or      e
        ld      (hl), a
        map_row
        ld      b, a
; BC = the velocity's entry.
set_velocity:
        pop     hl
        dec     hl
        dec     hl
        inc     b
        ld      a, (bc)
        ld      (hl), a
        dec     hl
        dec     b
        ld      a, (bc)
        ld      (hl), a
        ld      de, #-4
        add     hl, de
        ld      a, c
        sub     #AIM_DOWN
        ld      c, a
        ld      a, (bc)
        ld      (hl), a
        inc     hl
        inc     b
        ld      a, (bc)
        ld      (hl), a
        ret

; E = the new speed, D = the gain. Only a gain above 0 can be too much.
out_of_range:
        ld      a, e
        or      a
        jr      z, 1$
        ld      e, #FIELD_SPEED_LIMIT
        bit     7, d
        jr      z, limited
1$:     ld      a, b
        and     #VOLLEY_SQUARE
        ld      (hl), a
        ld      b, #>standing
        jr      set_velocity

; B' is how many more it may steer, and C' the most.
_volley_steer::
        exx
        ld      b, a
        ld      c, a
        exx
        point_at_slot
        or      a
        jr      z, 2$
1$:     find_tag 2$
        push    hl
        push    bc
        call    turn
        pop     bc
        pop     hl
        exx
        dec     b
        exx
        jr      z, 2$
        inc     c
        dec     c
        jp      nz, 1$
2$:     ld      a, c
        ld      (_volleys + SLOT), a
        exx
        ld      a, c
        sub     b
        ret
