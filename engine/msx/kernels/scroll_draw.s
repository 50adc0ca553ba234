; The scenery's writes to VRAM; engine/core/kernels/scroll_draw.c is the specification.
; Both routines read their lists through SP, keep IX, and change every other main register and IY.
;
; scroll_upload   HL = cursor   216 cycles an upload
; scroll_draw     A = third     scroll_upload, and 649 cycles a row of names

        .module scroll_draw
        .include "engine/msx/msx.inc"

;c #include "engine/core/scroll.h"
;c #include "engine/core/scroll_format.h"
;c SCREEN_COLUMNS, SCREEN_ROWS, TILE_BYTES, SCROLL_HEADER_TABLES
;c NAMES_PAGE     = VRAM_NAMES >> 8 | HW_VDP_FOR_WRITING
;c NEXT_LINE      = offsetof(scroll_state, next_line)
;c CURSORS        = offsetof(scroll_state, cursors)
;c HEADER_ADDRESS = offsetof(scroll_state, header_address)
;c HEADER_BANK    = offsetof(scroll_state, header_bank)
;c assert sizeof(scroll_cursor) == 4
;c assert offsetof(scroll_cursor, bank) == 2 && offsetof(scroll_cursor, vram_page) == 3
;c assert SCROLL_LINK == 0xFF && SCROLL_FAR_BYTES == 3 && VRAM_SECOND_PAGE == 0x400

        .area _CODE

_scroll_upload::
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      a, (hl)
        ld      (DATA_BANK), a
        ld      a, (de)
        inc     a               ; SCROLL_LINK?
        jr      nz, 1$
        ex      de, hl
        inc     hl
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        inc     hl
        ld      a, (hl)
        ld      (DATA_BANK), a
        ex      de, hl
        ld      (hl), a
        ld      e, c
        ld      d, b
1$:     ld      a, (de)
        inc     de
        ld      b, a            ; outi counts the batch's bytes down
        inc     hl
        ld      c, (hl)
        dec     hl
        dec     hl
        dec     hl
        rrca                    ; an upload's record is half as long as its data
        add     a, e
        ld      (hl), a
        inc     hl
        ld      a, d
        adc     a, #0
        ld      (hl), a
        xor     a
        or      b
        ret     z
        ld      iy, #0
        add     iy, sp
        ex      de, hl
        ld      sp, hl
        ld      e, c
        ld      c, #VDP_DATA
2$:     pop     hl
        ld      a, l
        out     (VDP_CONTROL), a
        ld      a, h
        add     a, e
        out     (VDP_CONTROL), a
        pop     hl
        .rept   TILE_BYTES
        outi
        .endm
        jp      nz, 2$
        ld      sp, iy
        ret

_scroll_draw::
        push    af
        add     a, a
        add     a, a
        ld      e, a
        ld      d, #0
        ld      hl, #_scroll + CURSORS
        add     hl, de
        call    _scroll_upload
        pop     de              ; D = third

        ld      hl, (_scroll + NEXT_LINE)
        ld      a, d            ; B = the bytes to write, with 0 for 256; C = the strip of the
        rrca                    ; first row, counted from the screen's bottom
        rrca
        ld      b, #0
        or      a
        jr      nz, 1$
        ld      b, #7 * SCREEN_COLUMNS ; the top third leaves out the status line
        ld      a, #8
1$:     cpl
        add     a, #(SCREEN_ROWS - 1) * TILE_BYTES + 1
        ld      c, a
        xor     a
        sub     b
        out     (VDP_CONTROL), a
        ld      a, l
        and     #1
        add     a, a
        add     a, a            ; VRAM_SECOND_PAGE
        add     a, d
        add     a, #NAMES_PAGE
        out     (VDP_CONTROL), a

        ld      d, #0
        ld      e, c
        add     hl, de          ; the first row's strip
        ld      a, l
        and     #7
        ld      e, a
        add     a, a
        add     a, e
        add     a, #SCROLL_HEADER_TABLES
        ld      c, a            ; where the header points to this phase's row table
        ld      a, l
        .rept   3
        srl     h
        rra
        .endm
        ld      l, a
        ld      e, a
        ld      d, h
        add     hl, hl
        add     hl, de
        ex      de, hl          ; DE = how far back in the table the strip's entry is

        ld      a, (_scroll + HEADER_BANK)
        ld      (DATA_BANK), a
        ld      hl, (_scroll + HEADER_ADDRESS)
        ld      a, l            ; the header is one aligned block of 32 bytes
        add     a, c
        ld      l, a
        ld      iy, #0
        add     iy, sp
        ld      sp, hl
        pop     hl
        dec     sp
        sbc     hl, de          ; adding to 0 left no carry
        pop     de
        ld      sp, hl
        ld      c, #VDP_DATA
2$:     ld      a, d
        ld      (DATA_BANK), a
        pop     hl
        dec     sp
        pop     af
        ld      (DATA_BANK), a
        .rept   SCREEN_COLUMNS
        outi
        .endm
        jp      nz, 2$
        ld      sp, iy
        ret
