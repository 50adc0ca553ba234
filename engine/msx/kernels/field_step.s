; The loops that draw into the field's cells; engine/core/field/kernels/field_step.c is the
; specification, and engine/core/field/cycles.h has the cycles. `field_cells` starts on a page.
; Several use SP as a pointer. All keep IX.
;
; field_empty, sky_draw, field_touch
; field_step          A = count, DE = pool
; field_sweep         HL = pool
; field_overlay       HL = runs
; field_draw_stripe   HL = first cell
; field_draw_ray      A = whether it burns
; field_deadly_tile   A = x, L = y

        .module field_step
        .include "engine/msx/msx.inc"
        .include "engine/msx/kernels/index_halves.inc"

;c #include "engine/core/field/cover.h"
;c #include "engine/core/field/kernels/field_step.h"
;c #include "engine/core/field/laser.h"
;c #include "engine/core/field/sky.h"
;c SCREEN_COLUMNS, SCREEN_ROWS, FIELD_CELLS, FIELD_LOOK_LIMIT, FIELD_SWEEP_LIMIT, FIELD_RAY_STEPS
;c FIELD_QUARTERS, FIELD_GRID_TILE, FIELD_BEAM_TILES, FIELD_WARNING_TILES, LASER_DOT_TILES
;c FIELD_GRAZE, FIELD_BULLET, FIELD_QUARTER
;c SECOND_LOOK  = FIELD_SECOND_LOOK_TILES
;c GRID         = offsetof(field_state, grid)
;c TARGET_X     = offsetof(field_state, target_x)
;c TARGET_Y     = offsetof(field_state, target_y)
;c LENS         = offsetof(field_state, lens)
;c LENS_SHOWN   = offsetof(field_state, lens_shown)
;c LENS_STALE   = offsetof(field_state, lens_stale)
;c COUNT        = offsetof(field_pool, count)
;c STEPPED      = offsetof(field_pool, stepped)
;c PARKED       = offsetof(field_pool, parked)
;c UNSWEPT      = offsetof(field_pool, unswept)
;c PARKED_SLOTS = offsetof(field_pool, parked_slots)
;c TAGS         = offsetof(field_pool, tags)
;c MOVERS       = offsetof(field_pool, movers)
;c MOVER_BYTES  = sizeof(aim_mover)
;c RAY_VY       = offsetof(aim_mover, vy)
;c RAY_Y        = offsetof(aim_mover, y)
;c RAY_VX       = offsetof(aim_mover, vx)
;c RAY_X        = offsetof(aim_mover, x)
;c CORNER       = offsetof(cover_state, corner)
;c SKY_LAYERS   = offsetof(sky_state, layers)
;c SKY_PLACES   = offsetof(sky_state, places)
;c LAYER_BYTES  = sizeof(sky_layer)
;c MARKS        = offsetof(sky_layer, marks)
;c WAIT         = offsetof(sky_layer, wait)
;c PERIOD       = offsetof(sky_layer, period)
;c TILE         = offsetof(sky_layer, tile)
;c TILES_END    = offsetof(sky_layer, tiles_end)
;c FIRST_TILE   = offsetof(sky_layer, first_tile)
;c DRIFT        = offsetof(sky_layer, drift)
;c DRIFTED      = offsetof(sky_layer, drifted)
;c STRIPE_CELLS  = offsetof(field_stripe_shape, cells)
;c STRIPE_STRIDE = offsetof(field_stripe_shape, stride)
;c STRIPE_TILE   = offsetof(field_stripe_shape, tile)
;c STRIPE_BYTES  = sizeof(field_stripe_shape)
;c assert offsetof(aim_mover, vy) == 0 && offsetof(aim_mover, x) == 6 && sizeof(aim_mover) == 8
;c assert offsetof(field_pool, speeds) == offsetof(field_pool, tags) + 2 * FIELD_LOOK_LIMIT
;c assert sizeof(field_pool) % 256 != 0 && FIELD_SIDE_BAND == FIELD_QUARTER

UNROLLED        = 8
STEP_BYTES      = 29            ; of step_bullet
STUB_BYTES      = 5

        .area _DATA
_field_stripe:: .ds STRIPE_BYTES
_field_ray::    .ds MOVER_BYTES
saved_sp:       .ds 2

; A pixel's part of its cell's address, and the quarters that it may be in: none, off the screen.
; The loops step from one table to the next by their pages.
        .area _PAGES
.macro x_tables look
        pixel = 0
        .rept 256
        .db     pixel >> 3
        pixel = pixel + 1
        .endm
        .db     0, 0, 0, 0
        .rept SCREEN_COLUMNS - 1
        .db     10 + look, 10 + look, 10 + look, 10 + look, 5 + look, 5 + look, 5 + look, 5 + look
        .endm
        .db     0, 0, 0, 0
.endm

x_columns:
        x_tables 0
x_columns_second_look:
        x_tables SECOND_LOOK
y_rows:
        pixel = 0
        .rept 256
        .db     (pixel & 0x38) << 2
        pixel = pixel + 1
        .endm
y_quarters:
        UPPER = 3 + SECOND_LOOK
        LOWER = 12 + SECOND_LOOK
        .db     0, 0, 0, 0, 0, 0, 0, 0
        .rept SCREEN_ROWS - 1
        .db     UPPER, UPPER, UPPER, UPPER, LOWER, LOWER, LOWER, LOWER
        .endm
        .rept 8
        .db     0, 0, 0, 0, 0, 0, 0, 0
        .endm
y_pages:
        .rept 64
        .db     >_field_cells
        .endm
        .rept 64
        .db     >(_field_cells + 256)
        .endm
        .rept 128
        .db     >(_field_cells + 512)
        .endm

        .area _CODE

_field_empty::
        ld      (saved_sp), sp
        ld      sp, #_field_cells + FIELD_CELLS
        ld      a, (_field + GRID)
        ld      hl, #0
        ld      d, h
        ld      e, a
        ld      b, #SCREEN_ROWS / 2
1$:     .rept SCREEN_COLUMNS / 2
        push    hl
        .endm
        dec     b
        jr      z, 2$
        .rept SCREEN_COLUMNS / 2
        push    de
        .endm
        jp      1$
2$:     ld      sp, (saved_sp)
        ret

; BC = x's entry in x_columns, L = y. Goes to `off` if that is off the field, with B one up.
; Otherwise gives HL = the cell and A = the quarter. Changes E.
.macro locate off
        ld      h, #>y_rows
        ld      a, (bc)
        or      (hl)
        ld      e, a
        inc     h
        inc     b
        ld      a, (bc)
        and     (hl)
        jr      z, off
        dec     b
        inc     h
        ld      h, (hl)
        ld      l, e
.endm

; SP walks the movers.
.macro step_bullet over_grid, stub
        pop     de
        pop     hl
        add     hl, de
        push    hl
        pop     af              ; A = y
        pop     de
        pop     hl
        add     hl, de
        push    hl
        pop     hl
        ld      c, h
        ld      l, a
        locate  stub
        or      (hl)
        .if over_grid
        and     #FIELD_QUARTERS
        .endif
        ld      (hl), a
.endm

; A bullet that is off the field goes through a stub, which tells the routine at IX where to return.
; Half of the stubs lie at each end of the loop, within reach of a `jr`.
.macro stubs loop, bytes
        .rept UNROLLED / 2
        stub_number = stub_number + 1
        ld      hl, #loop + stub_number * bytes
        jp      (ix)
        .endm
.endm

.macro step_loop over_grid, entries, ?before, ?loop, ?after
        bytes = STEP_BYTES + 2 * over_grid
entries:
        step_number = 0
        .rept UNROLLED
        .dw     loop + step_number * bytes
        step_number = step_number + 1
        .endm
        stub_number = 0
before: stubs   loop, bytes
loop:   step_bullet over_grid, before
        step_bullet over_grid, before+STUB_BYTES
        step_bullet over_grid, before+2*STUB_BYTES
        step_bullet over_grid, before+3*STUB_BYTES
        step_bullet over_grid, after
        step_bullet over_grid, after+STUB_BYTES
        step_bullet over_grid, after+2*STUB_BYTES
        step_bullet over_grid, after+3*STUB_BYTES
        with_iy
        dec     l
        jp      nz, loop
        jp      stepped
after:  stubs   loop, bytes
.endm

        step_loop 0, plain_entries
        step_loop 1, grid_entries

; IY's low byte counts rounds of the loop, and its high byte the parked bullets. BC' is where the
; next parked slot is noted, and SP + DE' is the last bullet's distance into the movers.
_field_step::
        push    ix
        push    de
        push    de
        pop     ix
        ld      c, a
        ld      l, STEPPED (ix)
        add     a, l
        ld      STEPPED (ix), a
        ld      h, #0
        add     hl, hl
        add     hl, hl
        add     hl, hl
        add     hl, de
        ld      a, e
        ld      (saved_sp), sp
        ld      sp, #MOVERS
        add     hl, sp
        ld      sp, hl
        ld      hl, #-(MOVERS + MOVER_BYTES)
        or      a
        sbc     hl, de
        ld      b, #>x_columns_second_look
        ld      de, #plain_entries
        cp      #<_field_pools
        jr      nz, 1$
        ld      b, #>x_columns
        ld      a, (_field + GRID)
        or      a
        jr      z, 1$
        ld      de, #grid_entries
1$:     ld      a, l
        exx
        ld      e, a
        exx
        ld      a, h
        exx
        ld      d, a
        ld      a, PARKED (ix)
        with_iy
        ld      h, a
        add     a, #PARKED_SLOTS
        with_ix
        add     a, l
        ld      c, a
        ld      a, #0
        with_ix
        adc     a, h
        ld      b, a
        exx
        ld      ix, #note_and_park
        with_iy
        ld      a, h
        cp      #FIELD_SWEEP_LIMIT
        jr      c, 2$
        ld      ix, #park
2$:     ld      a, c
        add     a, #UNROLLED - 1
        rrca
        rrca
        rrca
        and     #0xFF >> 3
        with_iy
        ld      l, a
        xor     a
        sub     c
        and     #UNROLLED - 1
        add     a, a
        ld      l, a
        ld      h, #0
        add     hl, de
        ld      a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jp      (hl)

note_and_park:
        exx
        ld      h, d
        ld      l, e
        add     hl, sp
        .rept 5
        add     hl, hl
        .endm
        ld      a, h
        ld      (bc), a
        inc     bc
        exx
        with_iy
        ld      a, h
        cp      #FIELD_SWEEP_LIMIT - 1
        jr      c, park
        ld      ix, #park
park:   ld      de, #0
        push    de
        push    de
        pop     de
        pop     de
        dec     b
        with_iy
        inc     h
        jp      (hl)

stepped:
        ld      sp, (saved_sp)
        pop     ix
        ld      b, PARKED (ix)
        with_iy
        ld      a, h
        ld      PARKED (ix), a
        sub     b
        pop     ix
        ret

; A = a slot, BC = the movers. Gives HL = its mover.
.macro mover_of_slot
        ld      l, a
        ld      h, #0
        add     hl, hl
        add     hl, hl
        add     hl, hl
        add     hl, bc
.endm

; HL' walks back through the noted slots, and B' counts them.
_field_sweep::
        push    hl
        pop     iy
        ld      a, PARKED (iy)
        ld      PARKED (iy), #0
        ld      e, a
        cp      #FIELD_SWEEP_LIMIT
        jr      c, 1$
        ld      e, #FIELD_SWEEP_LIMIT
1$:     sub     e
        ld      UNSWEPT (iy), a
        ld      d, #0
        push    de
        push    hl
        ld      bc, #PARKED_SLOTS
        add     hl, bc
        add     hl, de
        ld      b, e
        exx
        pop     hl
        ld      bc, #TAGS
        add     hl, bc
        ld      (tags), hl
        ld      bc, #MOVERS - TAGS
        add     hl, bc
        ld      (movers), hl
        exx
2$:     dec     hl
        ld      a, (hl)
        exx
        ld      hl, (tags)
        ld      c, a
        ld      b, #0
        add     hl, bc
        ex      de, hl
        ex      af, af'
        dec     COUNT (iy)
        ld      c, COUNT (iy)
        ld      hl, (tags)
        add     hl, bc
        ld      c, #FIELD_LOOK_LIMIT
        .rept 2
        ld      a, (hl)
        ld      (de), a
        add     hl, bc
        ex      de, hl
        add     hl, bc
        ex      de, hl
        .endm
        ld      a, (hl)
        ld      (de), a
        ld      bc, (movers)
        ex      af, af'
        mover_of_slot
        ex      de, hl
        ld      a, COUNT (iy)
        mover_of_slot
        .rept MOVER_BYTES
        ldi
        .endm
        exx
        djnz    2$
        pop     de
        ld      a, e
        ret

        .area _DATA
tags:   .ds 2
movers: .ds 2
        .area _CODE

; C = the tile.
.macro mark_if_empty ?taken
        ld      a, (hl)
        or      a
        jr      nz, taken
        ld      (hl), c
taken:
.endm

_sky_draw::
        ld      iy, #_sky + SKY_LAYERS
        ld      de, #_sky + SKY_PLACES
layer:  ld      a, MARKS (iy)
        or      a
        ret     z
        ld      b, a
        ld      c, TILE (iy)
        dec     WAIT (iy)
        jr      nz, 2$
        ld      a, PERIOD (iy)
        ld      WAIT (iy), a
        inc     c
        ld      a, c
        cp      TILES_END (iy)
        jr      nz, 1$
        ld      c, FIRST_TILE (iy)
        ld      a, DRIFTED (iy)
        add     a, DRIFT (iy)
        ld      DRIFTED (iy), a
1$:     ld      TILE (iy), c
2$:     ld      a, (de)
        inc     de
        add     a, DRIFTED (iy)
        ld      l, a
        ld      h, #>_field_cells
        mark_if_empty
        inc     h
        mark_if_empty
        inc     h
        mark_if_empty
        djnz    2$
        ld      bc, #LAYER_BYTES
        add     iy, bc
        jr      layer

_field_overlay::
        ld      a, (hl)
        or      a
        ret     z
        with_iy
        ld      l, a
        inc     hl
        ld      de, (_cover + CORNER)
        ld      a, d
        add     a, #>_field_cells
        ld      d, a
        ld      b, #0
1$:     ld      a, (hl)
        inc     hl
        add     a, e
        ld      e, a
        jr      nc, 2$
        inc     d
2$:     ld      a, (hl)
        inc     hl
        ld      c, a
        or      a
        jr      z, 3$
        ldir
3$:     with_iy
        dec     l
        jp      nz, 1$
        ret

_field_draw_stripe::
        ld      a, (_field_stripe + STRIPE_CELLS)
        ld      b, a
        ld      a, (_field_stripe + STRIPE_STRIDE)
        ld      e, a
        ld      d, #0
        ld      a, (_field_stripe + STRIPE_TILE)
        ld      c, a
        cp      #FIELD_WARNING_TILES
        jr      nc, 2$
1$:     ld      a, (hl)
        and     #FIELD_QUARTERS
        or      c
        ld      (hl), a
        add     hl, de
        djnz    1$
        ret
2$:     ld      a, (hl)
        and     #~FIELD_GRID_TILE
        jr      nz, 3$
        ld      (hl), c
3$:     add     hl, de
        djnz    2$
        ret

; IY is x and BC' its step, HL' is y and DE' its step, and D counts the steps that are left.
.macro step_ray
        exx
        add     iy, bc
        add     hl, de
        ld      a, h
        exx
        ld      l, a
        with_iy
        ld      c, h
        locate  ray_left
.endm

_field_draw_ray::
        ld      iy, (_field_ray + RAY_X)
        ld      bc, (_field_ray + RAY_VX)
        ld      hl, (_field_ray + RAY_Y)
        ld      de, (_field_ray + RAY_VY)
        exx
        ld      b, #>x_columns
        ld      d, #FIELD_RAY_STEPS
        or      a
        jr      z, warn
burn:   step_ray
        or      (hl)
        and     #FIELD_QUARTERS
        or      #FIELD_BEAM_TILES
        ld      (hl), a
        dec     d
        jp      nz, burn
        ld      a, #FIELD_RAY_STEPS
        ret
ray_left:
        ld      a, #FIELD_RAY_STEPS + 1
        sub     d
        ret
warn:   step_ray
        ld      e, a
        ld      a, (hl)
        and     #~FIELD_GRID_TILE
        jr      nz, 1$
        ld      a, e            ; from 1, 2, 4 and 8 to 0, 1, 2 and 3
        rra
        cp      #4
        adc     a, #LASER_DOT_TILES - 1
        ld      (hl), a
1$:     dec     d
        jp      nz, warn
        ld      a, #FIELD_RAY_STEPS
        ret

_field_deadly_tile::
        ld      c, a
        ld      b, #>x_columns
        locate  1$
        and     (hl)
        ret     z
        ld      a, (hl)
        cp      #FIELD_WARNING_TILES
        ret     c
1$:     xor     a
        ret

; HL = the cell, DE = its byte of the lens. C gathers the tiles.
.macro take_into_lens ?harmless, ?known, ?same
        ld      a, (hl)
        and     #FIELD_QUARTERS
        jr      z, known
        ld      a, (hl)
        cp      #FIELD_WARNING_TILES
        sbc     a, a
        and     (hl)
known:  ex      de, hl
        cp      (hl)
        jr      z, same
        ld      (hl), a
        ld      b, #1
same:   inc     hl
        ex      de, hl
        or      c
        ld      c, a
.endm

_field_touch::
        ld      a, (_field + TARGET_Y)
        sub     #FIELD_QUARTER
        ld      l, a
        ld      h, #>y_rows
        ld      a, (_field + TARGET_X)
        sub     #FIELD_QUARTER
        ld      e, a
        ld      d, #>x_columns
        ld      a, (de)
        or      (hl)
        ld      h, #>y_pages
        ld      h, (hl)
        ld      l, a
        ld      de, #_field + LENS
        ld      a, (_field + LENS_STALE)
        ld      b, a
        ld      c, #0
        push    hl
        take_into_lens
        ld      a, l
        add     a, #SCREEN_COLUMNS
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     take_into_lens
        ex      (sp), hl
        inc     l
        take_into_lens
        pop     hl
        inc     l
        take_into_lens
        ld      (_field + LENS_SHOWN), a
        ld      a, b
        ld      (_field + LENS_STALE), a
        ld      a, c
        ret     z
        ld      a, (_field + TARGET_Y)
        ld      l, a
        ld      a, (_field + TARGET_X)
        call    _field_deadly_tile
        or      a
        ld      a, #FIELD_GRAZE
        ret     z
        ld      a, #FIELD_BULLET
        ret
