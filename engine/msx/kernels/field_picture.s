; The field's work on every tick; engine/core/field/kernels/field_picture.c is the specification.
; field_tick takes HL = the spare cycles.
; Both functions return their count of cycles in DE, and keep IX. `field_cells` starts on a page.

        .module field_picture
        .include "engine/msx/msx.inc"

;c #include "engine/core/field/cover.h"
;c #include "engine/core/field/cycles.h"
;c #include "engine/core/field/laser.h"
;c #include "engine/core/field/sky.h"
;c SCREEN_COLUMNS, FIELD_QUARTER, FIELD_LOOK_LIMIT, FIELD_SWEEP_LIMIT, FIELD_BULLET_LOAD
;c FIELD_GRID_TILE, FIELD_BEAM_TILES, FIELD_GRAZE, FIELD_BULLET, FIELD_COVER
;c FIELD_CLOSED, FIELD_OPENS, FIELD_LOADS, FIELD_READY, FIELD_CLOSES, FIELD_LAST_PICTURE
;c COVER_APPEARS, COVER_SOLID
;c CYCLES_BEGIN_PICTURE, CYCLES_FINISH_PICTURE, CYCLES_EMPTY, CYCLES_STEP_POOL, CYCLES_STEP_BULLET
;c CYCLES_PARK, CYCLES_NOTE_PARKED, CYCLES_SWEEP_POOL, CYCLES_SWEEP, CYCLES_NEAR_TARGET
;c CYCLES_CROSSING, CYCLES_COVER_TOUCH, CYCLES_COVER_NEW_FRAME
;c CYCLES_PRESENT, CYCLES_SEND, CYCLES_SEND_LENS, CYCLES_OPEN_OR_CLOSE
;c CYCLES_FEEL_LATE, MOST_CYCLES_TO_FEEL, MOST_CYCLES_TO_SWEEP, MOST_CYCLES_TO_STEP
;c MOST_CYCLES_TO_BE_LATE
;c IS_LATE       = offsetof(field_state, is_late)
;c MOST_DRAW     = offsetof(cover_state, most_draw_cycles)
;c DATA_PAGE     = HW_DATA_WINDOW >> 8
;c LOAD          = offsetof(field_state, load)
;c LEAST_LOAD    = offsetof(field_state, least_load)
;c SHARED_LOAD   = offsetof(field_state, shared_load)
;c SEND_CYCLES   = offsetof(field_state, send_cycles)
;c FINISH_CYCLES = offsetof(field_state, finish_cycles)
;c SHOWN         = offsetof(field_state, shown)
;c STEP          = offsetof(field_state, step)
;c GRID          = offsetof(field_state, grid)
;c TARGET        = offsetof(field_state, target_x)
;c LAST          = offsetof(field_state, last_x)
;c TOUCH         = offsetof(field_state, touch)
;c PICTURES      = offsetof(field_state, pictures)
;c HALF_BUILT    = offsetof(field_state, half_built)
;c SPOILED       = offsetof(field_state, spoiled)
;c DUE           = offsetof(field_state, due)
;c LENS          = offsetof(field_state, lens)
;c LAST_LENS     = offsetof(field_state, last_lens)
;c LENS_SHOWN    = offsetof(field_state, lens_shown)
;c LENS_STALE    = offsetof(field_state, lens_stale)
;c LENS_PATTERNS = offsetof(field_state, lens_patterns)
;c SECOND_POOL   = sizeof(field_pool)
;c COUNT         = offsetof(field_pool, count)
;c STEPPED       = offsetof(field_pool, stepped)
;c PARKED        = offsetof(field_pool, parked)
;c UNSWEPT       = offsetof(field_pool, unswept)
;c LASER_LINES   = offsetof(lasers_state, lines)
;c LASER_CYCLES  = offsetof(lasers_state, most_cycles)
;c SKY_CYCLES    = offsetof(sky_state, cycles)
;c COVER_BANK    = offsetof(cover_state, asset) + 1
;c COVER_STEP    = offsetof(cover_state, step)
;c COLUMNS       = offsetof(cover_state, columns)
;c COLUMN        = offsetof(cover_state, column)
;c FRAME         = offsetof(cover_state, frame)
;c SHOWN_COLUMN  = offsetof(cover_state, shown_column)
;c SHOWN_ROW     = offsetof(cover_state, shown_row)
;c SHOWN_FRAME   = offsetof(cover_state, shown_frame)
;c SHOWN_ROWS    = offsetof(cover_state, shown_rows)
;c COVER_STALE   = offsetof(cover_state, stale)
;c HOLES         = offsetof(cover_state, shape.holes)
;c REST          = offsetof(cover_state, shape.rest)
;c MASK          = offsetof(cover_state, shape.mask)
;c DRAW_CYCLES   = offsetof(cover_state, shape.draw_cycles)
;c WRITE_CYCLES  = offsetof(cover_state, shape.write_cycles)
;c HOLES_CYCLES  = offsetof(cover_state, shape.send_cycles)
;c assert offsetof(field_state, target_y) == offsetof(field_state, target_x) + 1
;c assert offsetof(field_state, last_y) == offsetof(field_state, last_x) + 1
;c assert offsetof(cover_state, row) == offsetof(cover_state, column) + 1
;c assert offsetof(cover_state, shown_row) == offsetof(cover_state, shown_column) + 1
;c assert CYCLES_STEP_OVER_GRID == 8 && COVER_MASK_ROW_BYTES == 4 && FIELD_NOTHING == 0
;c assert FIELD_BULLET == 2 && MOST_CYCLES_A_BULLET * 27 <= 256 * 32

        .area _DATA
cycles: .ds 2
allowed: .ds 2

        .area _CODE

; Tables of words, by a count, in place of multiplying.
.macro multiples last, first, each
        count = 0
        .rept last + 1
        .dw     first + count * each
        count = count + 1
        .endm
.endm

step_cycles:
        multiples FIELD_LOOK_LIMIT, CYCLES_STEP_POOL, CYCLES_STEP_BULLET
park_cycles:
        NOTE_AND_PARK = CYCLES_NOTE_PARKED + CYCLES_PARK
        multiples FIELD_SWEEP_LIMIT, 0, NOTE_AND_PARK
        FIRST_UNNOTED = FIELD_SWEEP_LIMIT * NOTE_AND_PARK + CYCLES_PARK
        multiples FIELD_LOOK_LIMIT-FIELD_SWEEP_LIMIT-1, FIRST_UNNOTED, CYCLES_PARK
sweep_cycles:
        multiples FIELD_SWEEP_LIMIT, CYCLES_SWEEP_POOL, CYCLES_SWEEP
bullet_loads:
        multiples FIELD_SWEEP_LIMIT, 0, FIELD_BULLET_LOAD
bits:   .db     1, 2, 4, 8, 16, 32, 64, 128

; DE = entry BC of the table.
.macro look_up table
        ld      hl, #table
        add     hl, bc
        add     hl, bc
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
.endm

.macro count_de
        ld      hl, (cycles)
        add     hl, de
        ld      (cycles), hl
.endm

.macro count_cycles amount
        ld      de, #amount
        count_de
.endm

; Sets the carry unless DE more cycles fit, and gives HL = those that would be left. Changes BC.
.macro time_for_de
        ld      hl, (allowed)
        ld      bc, (cycles)
        or      a
        sbc     hl, bc
        sbc     hl, de
.endm

.macro time_for amount
        ld      de, #amount
        time_for_de
.endm

; Maps the cover's bank, and gives HL = one of its places.
.macro in_cover place
        ld      a, (_cover + COVER_BANK)
        ld      (DATA_BANK), a
        ld      hl, (_cover + place)
        ld      a, h
        add     a, #DATA_PAGE
        ld      h, a
.endm

.macro pixel_to_cell
        rrca
        rrca
        rrca
        and     #SCREEN_COLUMNS - 1
.endm

feel:   xor     a
        ld      (_field + TOUCH), a
        ld      hl, (_field + TARGET)
        ld      a, l
        sub     #FIELD_QUARTER
        pixel_to_cell
        ld      e, a
        ld      a, h
        sub     #FIELD_QUARTER
        and     #-8
        ld      l, a
        ld      h, #0
        add     hl, hl
        add     hl, hl
        ld      d, #>_field_cells
        add     hl, de
        ld      a, (hl)
        inc     l
        or      (hl)
        ld      de, #SCREEN_COLUMNS
        add     hl, de
        or      (hl)
        dec     l
        or      (hl)
        and     #~FIELD_GRID_TILE
        ld      hl, #_field + LENS_SHOWN
        or      (hl)
        call    nz, feel_bullets
        ld      de, (_field + TARGET)
        ld      (_field + LAST), de
; DE = the target.
feel_cover:
        ld      a, d
        pixel_to_cell
        ld      hl, (_cover + SHOWN_COLUMN)
        sub     h
        ld      b, a
        ld      a, (_cover + SHOWN_ROWS)
        scf
        sbc     a, b
        ret     c

; B = the target's row of the cover, E = its x, L = the cover's column.
        ld      a, e
        pixel_to_cell
        sub     l
        ld      c, a
        count_cycles CYCLES_COVER_TOUCH
        ld      a, (_cover + COLUMNS)
        scf
        sbc     a, c
        ret     c
        ld      a, c
        pixel_to_cell
        sla     b
        add     a, b
        add     a, b
        ld      e, a
        ld      d, #0
        in_cover MASK
        add     hl, de
        ld      a, c
        and     #7
        ld      e, a
        ld      a, (hl)
        ld      hl, #bits
        add     hl, de
        and     (hl)
        ret     z
        ld      hl, #_field + TOUCH
        ld      (hl), d
        ld      a, (_cover + COVER_STEP)
        cp      #COVER_SOLID
        ret     nz
        ld      (hl), #FIELD_COVER
        ret

feel_bullets:
        count_cycles CYCLES_NEAR_TARGET
        ld      hl, (_field + LENS)
        ld      (_field + LAST_LENS), hl
        ld      hl, (_field + LENS + 2)
        ld      (_field + LAST_LENS + 2), hl
        ld      a, (_field + LENS_SHOWN)
        push    af
        call    _field_touch
        pop     bc              ; B = the lens that it had
        ld      (_field + TOUCH), a
        cp      #FIELD_GRAZE
        ret     nz
        ld      de, (_field + LAST)
        ld      hl, (_field + TARGET)
        ld      a, l
        xor     e
        ld      l, a
        ld      a, h
        xor     d
        or      l
        cp      #FIELD_QUARTER
        ret     c
        ld      a, (_field + LENS_SHOWN)
        and     #FIELD_BEAM_TILES
        jr      nz, 1$
        or      b
        ret     z
        ld      a, e
        ld      l, d
        call    _field_deadly_tile
        or      a
        ret     z
1$:     count_cycles CYCLES_CROSSING
        call    _field_target_has_crossed
        rra
        ret     nc
        ld      a, #FIELD_BULLET
        ld      (_field + TOUCH), a
        ret

; A = the bullets wanted, with the zero flag set by it. Sets the zero flag if it steps them all.
.macro step_pool pool, ?again, ?fewer, ?plain, ?none_parked, ?no_time
        ret     z
again:  ex      af, af'
        time_for MOST_CYCLES_TO_STEP
        jr      c, no_time
        ld      a, h
        pixel_to_cell
        ld      e, a
        rra
        rra
        and     #7
        add     a, e
        ld      e, a
        ld      a, h
        sub     e
        jr      z, no_time
        ld      c, a
        ex      af, af'
        cp      c
        jr      nc, fewer
        ld      c, a
fewer:  sub     c
        push    af
        ld      b, #0
        look_up step_cycles
        .ifeq pool
        ld      a, (_field + GRID)
        or      a
        jr      z, plain
        ld      h, b
        ld      l, c
        add     hl, hl
        add     hl, hl
        add     hl, hl
        add     hl, de
        ex      de, hl
plain:
        .endif
        count_de
        ld      de, #_field_pools + pool
        ld      a, c
        call    _field_step
        or      a
        jr      z, none_parked
        ld      c, a
        ld      b, #0
        look_up park_cycles
        count_de
none_parked:
        pop     af
        ret     z
        jp      again
no_time:
        or      #1
        ret
.endm

step_first_look:
        step_pool 0
step_second_look:
        step_pool SECOND_POOL

; A = the high byte of some cycles. Changes E.
.macro half_as_bullets
        srl     a
        ld      e, a
        pixel_to_cell
        add     a, e
.endm

; A = the lesser of A and the pool's count, with the zero flag set by it.
.macro at_most_count pool, ?fewer
        ld      hl, #_field_pools + pool + COUNT
        cp      (hl)
        jr      c, fewer
        ld      a, (hl)
fewer:  or      a
.endm

begin_picture:
        ld      hl, #CYCLES_BEGIN_PICTURE
        ld      (cycles), hl
        ld      a, (_field + STEP)
        cp      #FIELD_OPENS
        call    nz, feel
        time_for CYCLES_EMPTY
        ld      a, #1
        jr      nc, 2$
        ld      (_field + IS_LATE), a
        jr      1$
2$:     ld      (_field + HALF_BUILT), a
        count_de
        call    _field_empty
        xor     a
        ld      (_field + SPOILED), a
        ld      hl, (cycles)
        ld      de, (_field + SEND_CYCLES)
        add     hl, de
        ld      a, h
        half_as_bullets
        ld      c, a
        ld      hl, (_field + FINISH_CYCLES)
        ld      de, (_lasers + LASER_CYCLES)
        add     hl, de
        ld      a, h
        half_as_bullets
        ld      b, a
        ld      a, (_field_pools + COUNT)
        srl     a
        add     a, b
        ld      b, a
        ld      a, (_field_pools + SECOND_POOL + COUNT)
        srl     a
        add     a, b
        sub     c
        jr      c, 1$
        ld      b, a
        count_cycles -MOST_CYCLES_TO_BE_LATE
        at_most_count 0
        ld      c, a
        push    bc
        call    step_first_look
        pop     bc
        ld      a, b
        sub     c
        at_most_count SECOND_POOL
        call    nz, step_second_look
        count_cycles MOST_CYCLES_TO_BE_LATE
1$:     ld      de, (cycles)
        ret

.macro count_unstepped pool
        ld      hl, #_field_pools + pool + STEPPED
        ld      a, (_field_pools + pool + COUNT)
        sub     (hl)
.endm

.macro sweep_if_parked pool
        xor     a
        ld      (_field_pools + pool + STEPPED), a
        ld      hl, #_field_pools + pool + PARKED
        or      (hl)
        ld      (_field_pools + pool + UNSWEPT), a
        call    nz, sweep
.endm

feel_late:
        count_cycles CYCLES_FEEL_LATE
        ld      a, #1
        ld      (_field + IS_LATE), a
        call    _field_target_is_on_lens
        add     a, a
        ld      (_field + TOUCH), a
        ld      de, (_field + TARGET)
        call    feel_cover
        ld      de, (cycles)
        ret

_field_tick::
        ld      (allowed), hl
        xor     a
        ld      (_field + IS_LATE), a
        ld      a, (_field + HALF_BUILT)
        or      a
        jp      z, begin_picture

        ld      hl, #CYCLES_FINISH_PICTURE
        ld      (cycles), hl
        ld      a, (_field + SPOILED)
        or      a
        jr      z, 1$
        time_for CYCLES_EMPTY+MOST_CYCLES_TO_BE_LATE
        jr      c, feel_late
        count_cycles CYCLES_EMPTY
        call    _field_empty
        xor     a
        ld      (_field + SPOILED), a
1$:     count_unstepped 0
        call    nz, step_first_look
        jp      nz, feel_late
        count_unstepped SECOND_POOL
        call    nz, step_second_look
        jp      nz, feel_late
        ld      hl, (_sky + SKY_CYCLES)
        ld      de, (_lasers + LASER_CYCLES)
        add     hl, de
        ld      de, (_cover + MOST_DRAW)
        add     hl, de
        ld      a, (_lasers + LASER_LINES)
        ld      e, a
        ld      a, (_field + LENS_SHOWN)
        or      e
        ld      de, #MOST_CYCLES_TO_FEEL - CYCLES_CROSSING
        jr      z, 2$
        ld      de, #MOST_CYCLES_TO_FEEL
2$:     add     hl, de
        ex      de, hl
        time_for_de
        jp      c, feel_late

        ld      a, (_lasers + LASER_LINES)
        or      a
        jr      z, 6$
        call    _lasers_draw
        count_de
6$:     ld      hl, (cycles)
        push    hl
        ld      a, (_field + STEP)
        cp      #FIELD_READY
        jr      nz, 3$
        ld      de, (_sky + SKY_CYCLES)
        count_de
        call    _sky_draw
3$:     call    draw_cover
        call    feel
        sweep_if_parked 0
        sweep_if_parked SECOND_POOL
        xor     a
        ld      (_field + HALF_BUILT), a

        ld      hl, (_field + SHARED_LOAD)
        ld      de, (_field + LEAST_LOAD)
        ld      (_field + LOAD), hl
        or      a
        sbc     hl, de
        jr      nc, 4$
        ld      (_field + LOAD), de
4$:     ld      hl, #_field + PICTURES
        inc     (hl)
        ld      a, #1
        ld      (_field + DUE), a
        ld      hl, #_field + STEP
        ld      a, (hl)
        cp      #FIELD_CLOSES
        jr      nz, 5$
        ld      (hl), #FIELD_LAST_PICTURE
5$:     ld      de, (cycles)
        ld      hl, #CYCLES_FINISH_PICTURE
        add     hl, de
        pop     bc
        or      a
        sbc     hl, bc
        ld      (_field + FINISH_CYCLES), hl
        ret

; HL = the pool's count of parked bullets.
sweep:  push    hl
        time_for MOST_CYCLES_TO_SWEEP
        pop     hl
        jr      nc, 1$
        ld      (hl), #0
        ret
1$:     ld      de, #-PARKED
        add     hl, de
        call    _field_sweep
        ld      c, a
        ld      b, #0
        look_up sweep_cycles
        count_de
        look_up bullet_loads
        ld      hl, (_field + SHARED_LOAD)
        or      a
        sbc     hl, de
        ld      (_field + SHARED_LOAD), hl
        ret

draw_cover:
        ld      hl, #_cover + SHOWN_ROWS
        ld      a, (_cover + COVER_STEP)
        cp      #COVER_APPEARS
        jr      nc, 1$
        ld      (hl), #0
        ret
1$:     ld      a, (hl)
        or      a
        jr      z, 2$
        ld      hl, (_cover + COLUMN)
        ld      de, (_cover + SHOWN_COLUMN)
        sbc     hl, de
        jr      nz, 2$
        ld      a, (_cover + FRAME)
        ld      hl, #_cover + SHOWN_FRAME
        cp      (hl)
        jr      z, 3$
2$:     count_cycles CYCLES_COVER_NEW_FRAME
        call    _cover_take_shape
3$:     ld      de, (_cover + DRAW_CYCLES)
        count_de
        in_cover REST
        jp      _field_overlay

send_lens:
        ld      a, (_field + LENS_SHOWN)
        or      a
        ret     z
        ld      de, #_field + LENS_STALE
        ld      a, (de)
        or      a
        ret     z
        ld      hl, (_field + LENS_PATTERNS)
        ld      a, h
        or      l
        ret     z
        xor     a
        ld      (de), a
        call    _video_seek
        count_cycles CYCLES_SEND_LENS
        jp      _field_send_lens

open_or_close:
        count_cycles CYCLES_OPEN_OR_CLOSE
        xor     a
        call    _video_show_names
        ld      hl, #_field + STEP
        ld      a, (hl)
        cp      #FIELD_OPENS
        jr      nz, 1$
        ld      (hl), #FIELD_LOADS
1$:     cp      #FIELD_LAST_PICTURE
        ret     nz
        ld      (hl), #FIELD_CLOSED
        xor     a
        ld      (_field + SHOWN), a
        ret

_field_present::
        ld      a, (_field + DUE)
        or      a
        jr      nz, 1$
        ld      hl, #CYCLES_PRESENT
        ld      (cycles), hl
        call    send_lens
        ld      de, (cycles)
        ret
1$:     ld      a, (_cover + SHOWN_ROWS)
        ld      h, a
        ld      l, a
        or      a
        jr      z, 2$
        in_cover HOLES
2$:     call    _field_send_cells
        xor     a
        ld      (_field + DUE), a
        ld      hl, #CYCLES_SEND
        ld      (cycles), hl
        ld      a, (_field + STEP)
        cp      #FIELD_READY
        call    nz, open_or_close
        call    send_lens
        ld      a, (_cover + SHOWN_ROWS)
        or      a
        jr      z, 3$
        ld      de, (_cover + HOLES_CYCLES)
        count_de
        ld      hl, #_cover + COVER_STALE
        ld      a, (hl)
        or      a
        jr      z, 3$
        ld      (hl), #0
        ld      de, (_cover + WRITE_CYCLES)
        count_de
        in_cover HOLES
        call    _field_write_holes
3$:     ld      de, (cycles)
        ld      (_field + SEND_CYCLES), de
        ret
