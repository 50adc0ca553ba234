; The scenery's writes to VRAM; engine/core/kernels/scroll_draw.c is the specification.
; Both routines read their lists through SP, keep IX, and change every other main register and IY.
;
; scroll_upload                 201 cycles an upload
; scroll_draw     A = third     649 cycles a row of names

        .module scroll_draw
        .include "engine/msx/msx.inc"

;c #include "engine/core/scroll.h"
;c SCREEN_COLUMNS, SCREEN_ROWS, TILE_BYTES
;c NAMES_HIGH     = VRAM_NAMES >> 8 | HW_VDP_FOR_WRITING
;c NEXT_LINE      = offsetof(scroll_state, next_line)
;c BATCH_ADDRESS  = offsetof(scroll_state, batch_address)
;c BATCH_BANK     = offsetof(scroll_state, batch_bank)
;c HEADER_ADDRESS = offsetof(scroll_state, header_address)
;c HEADER_BANK    = offsetof(scroll_state, header_bank)
;c TABLE          = offsetof(scroll_state, table)
;c assert SCROLL_LINK == 0xFF && SCROLL_FAR_BYTES == 3 && VRAM_SECOND_TABLE == 0x400
;c assert SCROLL_UPLOAD_BYTES == 4 && SCROLL_HEADER_LEGS <= ASSET_ALIGNMENT

        .area _CODE

_scroll_upload::
        ld      hl, (_scroll + BATCH_ADDRESS)
        ld      a, (_scroll + BATCH_BANK)
1$:     ld      (DATA_BANK), a
        ld      a, (hl)
        inc     hl
        ld      b, a            ; outi counts the batch's bytes down
        inc     a               ; SCROLL_LINK?
        jr      z, 2$
        dec     a
        jr      z, 4$
        ld      e, a
        ld      iy, #0
        add     iy, sp
        ld      sp, hl
        ld      c, #VDP_DATA
3$:     pop     hl
        ld      a, l
        out     (VDP_CONTROL), a
        ld      a, h
        out     (VDP_CONTROL), a
        pop     hl
        .rept   TILE_BYTES
        outi
        .endm
        jp      nz, 3$
        ld      (_scroll + BATCH_ADDRESS), sp
        ld      sp, iy
        ld      a, e
        .rept   3               ; from bytes to tiles
        rrca
        .endm
        ret
4$:     ld      (_scroll + BATCH_ADDRESS), hl
        ret
2$:     ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      a, (hl)
        ld      (_scroll + BATCH_BANK), a
        ex      de, hl
        jp      1$

_scroll_draw::
        ld      d, a
        ld      hl, (_scroll + NEXT_LINE)
        rrca                    ; B = the bytes to write, with 0 for 256; E = the strip of the
        rrca                    ; first row, counted from the screen's bottom
        ld      b, #0
        or      a
        jp      nz, 1$
        ld      b, #7 * SCREEN_COLUMNS ; the top third leaves out the status line
        ld      a, #8
1$:     cpl
        add     a, #(SCREEN_ROWS - 1) * TILE_BYTES + 1
        ld      e, a
        xor     a
        sub     b
        out     (VDP_CONTROL), a
        ld      a, (_scroll + TABLE)
        add     a, a
        add     a, a            ; VRAM_SECOND_TABLE
        add     a, d
        add     a, #NAMES_HIGH
        out     (VDP_CONTROL), a

        ld      d, #0
        add     hl, de          ; the first row's strip
        ld      a, l
        and     #7
        ld      e, a
        add     a, a
        add     a, e
        ld      c, a            ; where the header points to the strip's row table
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
        ld      a, l            ; the header is aligned, so this cannot carry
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
