; The loops that send the field to VRAM; engine/core/field/kernels/field_send.c is the
; specification, and engine/core/field/cycles.h has the cycles. `field_cells` starts on a page.
; All keep IX.
;
; field_send_cells    HL = holes, or 0      18 cycles a cell, which only the blank allows
; field_write_holes   HL = holes            29 cycles a tile
; field_send_lens

        .module field_send
        .include "engine/msx/msx.inc"
        .include "engine/msx/kernels/index_halves.inc"

;c #include "engine/core/field/cover.h"
;c SCREEN_COLUMNS, FIELD_CELLS, LENS_CELLS, PELLET_ROWS
;c RUN_LIMIT  = COVER_SKIP_LIMIT
;c NAMES_PAGE = VRAM_NAMES >> 8 | HW_VDP_FOR_WRITING
;c CORNER     = offsetof(cover_state, corner)
;c LENS       = offsetof(field_state, lens)
;c PELLETS    = offsetof(field_state, pellets)
;c assert COVER_SKIP_LIMIT == 127 && FIELD_SECOND_LOOK_TILES == 4 * PELLET_ROWS

; Sends A bytes if entered at 254 - 2 A.
        .area _PAGES
send_run:
        .rept RUN_LIMIT
        outi
        .endm
        ret

        .area _CODE

; Sends from HL up to the cell in DE, and leaves DE as junk.
send_up_to:
        ld      a, d
        add     a, #>_field_cells
        ld      d, a
        ex      de, hl
        or      a
        sbc     hl, de
        ex      de, hl
1$:     ld      a, e
        sub     #RUN_LIMIT
        jr      nc, 2$
        dec     d
        jp      m, 3$
2$:     ld      e, a
        call    send_run
        jp      1$
3$:     ld      a, e
; Sends A cells from HL.
send_some:
        cpl
        add     a, a
        with_iy
        ld      l, a
        jp      (iy)

_field_send_cells::
        ld      a, #SCREEN_COLUMNS
        out     (VDP_CONTROL), a
        ld      a, #NAMES_PAGE
        out     (VDP_CONTROL), a
        ld      iy, #send_run
        ld      c, #VDP_DATA
        ld      a, h
        or      l
        ex      de, hl
        ld      hl, #_field_cells + SCREEN_COLUMNS
        jr      z, 2$
        push    de
        ld      de, (_cover + CORNER)
        call    send_up_to
        pop     de
        ld      a, (de)
        or      a
        jr      z, 2$
        exx
        ld      b, a            ; B' counts the runs
1$:     exx
        inc     de
        ld      a, (de)
        call    send_some
        inc     de
        ld      a, (de)
        ld      b, a
        add     a, l
        ld      l, a
        out     (VDP_CONTROL), a
        adc     a, h
        sub     l
        ld      h, a
        sub     #>_field_cells
        add     a, #NAMES_PAGE
        out     (VDP_CONTROL), a
        ld      a, b
        add     a, e
        ld      e, a
        adc     a, d
        sub     e
        ld      d, a
        exx
        djnz    1$
        exx
2$:     ld      de, #FIELD_CELLS
        jp      send_up_to

; DE is the next cell, and IY's low byte counts the runs.
_field_write_holes::
        ld      a, (hl)
        or      a
        ret     z
        with_iy
        ld      l, a
        inc     hl
        ld      de, (_cover + CORNER)
        ld      c, #VDP_DATA
1$:     ld      a, (hl)
        inc     hl
        add     a, e
        ld      e, a
        jr      nc, 2$
        inc     d
2$:     ld      a, (hl)
        inc     hl
        or      a
        jr      z, 5$
        ld      b, a
        ld      a, e
        out     (VDP_CONTROL), a
        ld      a, d
        add     a, #NAMES_PAGE
        out     (VDP_CONTROL), a
        ld      a, b
        add     a, e
        ld      e, a
        jr      nc, 4$
        inc     d
4$:     outi
        jp      nz, 4$
5$:     with_iy
        dec     l
        jp      nz, 1$
        ret

; HL = a pellet's rows. The lowest two bits of B are the left and right of half a tile, and are
; shifted out.
.macro send_half
        rr      b
        sbc     a, a
        and     #0xF0
        ld      c, a
        rr      b
        sbc     a, a
        and     #0x0F
        or      c
        ld      c, a
        .rept PELLET_ROWS
        ld      a, (hl)
        and     c
        out     (VDP_DATA), a
        inc     hl
        .endm
.endm

_field_send_lens::
        ld      de, #_field + LENS
1$:     ld      a, (de)
        inc     de
        ld      b, a
        rrca
        rrca
        and     #3 * PELLET_ROWS
        add     a, #<(_field + PELLETS)
        ld      l, a
        adc     a, #>(_field + PELLETS)
        sub     l
        ld      h, a
        push    hl
        send_half
        pop     hl
        send_half
        ld      a, e
        cp      #<(_field + LENS + LENS_CELLS)
        jp      nz, 1$
        ret
