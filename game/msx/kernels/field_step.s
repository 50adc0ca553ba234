; The tile bullets' loops; game/play/kernels/field_step.c is the specification.
; `field_cells` starts on a page. All keep IX.
;
; field_add          HL = vy, DE = vx       400 cycles, and 65 for each tick late
; field_step                                4,900 cycles, 229 a bullet, 380 more if it leaves
; field_overlay      HL = shape, DE = cells 23 cycles a tile, 75 a run
; field_touch                               290 cycles, or 720 if anything is near
; field_send_cells                          13,400 cycles; a hole takes 230, less 18 a cell
; field_send_lens                           950 cycles

        .module field_step

VDP_DATA        = 0x98
VDP_CONTROL     = 0x99
NAMES_PAGE      = 0x58          ; VRAM_NAMES, for writing

LIMIT           = 128
COUNT           = 0             ; in field_state
GRID            = 1
LENS            = 2
LENS_SHOWN      = 6
RESERVES        = 12
HOLES_ROW       = 13
HOLES_COLUMN    = 14
HOLE_COUNT      = 15
HOLES           = 16
PATTERNS        = 32
BULLETS         = 160
BULLET_BYTES    = 8
TO_RESERVE      = (LIMIT + 1) * BULLET_BYTES

GRID_TILE       = 16
TILES           = 32
TOUCHES_GRAZE   = 1
TOUCHES_BULLET  = 2
TOUCHES_BOSS    = 3

SHIP_X          = 0             ; in actors_sweep

MUZZLE_X        = 0
MUZZLE_Y        = 1
MUZZLE_LATE     = 2

SCREEN          = 256           ; in field_cells
ROW_BYTES       = 32
ROWS            = 24

        .area _DATA
saved_sp:       .ds 2
end:            .ds 2           ; where SP is after the zeros that follow the last bullet

; A pixel's part of its cell's address, and the quarters that it may be in: none, off the screen.
; The loop steps from one table to the next by their pages.
        .area _PAGES
x_columns:
        pixel = 0
        .rept 256
        .db     pixel >> 3
        pixel = pixel + 1
        .endm
x_quarters:
        .db     0, 0, 0, 0
        .rept 31
        .db     10, 10, 10, 10, 5, 5, 5, 5
        .endm
        .db     0, 0, 0, 0
y_rows:
        pixel = 0
        .rept 256
        .db     (pixel & 0x38) << 2
        pixel = pixel + 1
        .endm
y_quarters:
        .db     0, 0, 0, 0, 0, 0, 0, 0
        .rept ROWS - 1
        .db     3, 3, 3, 3, 12, 12, 12, 12
        .endm
        .rept 8
        .db     0, 0, 0, 0, 0, 0, 0, 0
        .endm
y_pages:
        .rept 64
        .db     >(_field_cells + SCREEN)
        .endm
        .rept 64
        .db     >(_field_cells + SCREEN + 256)
        .endm
        .rept 128
        .db     >(_field_cells + SCREEN + 512)
        .endm

; Sends A bytes if entered at 254 - 2 A.
send_page:
        .rept 127
        outi
        .endm
        ret

        .area _CODE

; A = count.  Gives HL = that bullet, plus offset.  Changes BC.
.macro point_at_bullet offset
        ld      l, a
        ld      h, #0
        add     hl, hl
        add     hl, hl
        add     hl, hl
        ld      bc, #_field + BULLETS + offset
        add     hl, bc
.endm

_field_add::
        ld      a, (_field + COUNT)
        cp      #LIMIT
        ret     z
        exx
        inc     a
        ld      (_field + COUNT), a
        point_at_bullet BULLET_BYTES
        ld      (saved_sp), sp
        ld      sp, hl
        ld      hl, #0
        push    hl
        push    hl
        push    hl
        push    hl
        exx
        ld      b, h
        ld      c, l
        ld      hl, (_muzzle + MUZZLE_X - 1)
        ld      l, #0x80
        ld      a, (_muzzle + MUZZLE_LATE)
        or      a
        jr      nz, 2$
        push    hl
        push    de
        ld      hl, (_muzzle + MUZZLE_Y - 1)
        ld      l, #0x80
1$:     push    hl
        push    bc
        ld      sp, (saved_sp)
        ret
2$:     add     hl, de
        dec     a
        jr      nz, 2$
        push    hl
        push    de
        ld      hl, (_muzzle + MUZZLE_Y - 1)
        ld      l, #0x80
        ld      a, (_muzzle + MUZZLE_LATE)
3$:     add     hl, bc
        dec     a
        jr      nz, 3$
        jr      1$

; SP walks the bullets, and B stays on the x tables. The zeros after the last bullet are off the
; screen, so the loop needs no count: it ends in `leaves`.
.macro step_bullet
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
        ld      h, #>y_rows
        ld      a, (bc)
        or      (hl)
        ld      e, a
        inc     h
        inc     b
        ld      a, (bc)
        and     (hl)
        jr      z, leaves
        dec     b
        inc     h
        ld      h, (hl)
        ld      l, e
        or      (hl)
        ld      (hl), a
.endm

; B' counts the bullets that leave.
_field_step::
        ld      a, (_field + COUNT)
        point_at_bullet BULLET_BYTES
        ld      (end), hl
        ld      b, #0
        exx
        ld      (saved_sp), sp
        ld      sp, #_field_cells + SCREEN + ROWS * ROW_BYTES
        ld      a, (_field + GRID)
        ld      hl, #0
        ld      d, h
        ld      e, a
        ld      b, #ROWS / 2
1$:     .rept ROW_BYTES / 2
        push    hl
        .endm
        dec     b
        jr      z, 2$
        .rept ROW_BYTES / 2
        push    de
        .endm
        jp      1$
2$:     ld      sp, #_field + BULLETS
resume: ld      b, #>x_columns
bullets:
        step_bullet
        step_bullet
        step_bullet
        step_bullet
        jp      bullets

leaves: ld      hl, (end)
        sbc     hl, sp          ; the `and` left no carry
        exx
        jr      z, done
        inc     b
        exx
        ld      a, (_field + RESERVES)
        sub     #1
        jr      c, close_up
        ld      (_field + RESERVES), a
        point_at_bullet TO_RESERVE
        ld      iy, #0
        add     iy, sp
        ld      sp, hl
        pop     bc
        pop     de
        pop     hl
        pop     af
        ld      sp, iy
        push    af
        push    hl
        push    de
        push    bc
        ld      sp, iy
        jp      resume

done:   ld      sp, (saved_sp)
        ld      a, b
        ret

close_up:
        ld      hl, #_field + COUNT
        dec     (hl)
        ld      iy, #0
        add     iy, sp
        ld      hl, (end)
        ld      bc, #-2 * BULLET_BYTES
        add     hl, bc
        ld      sp, hl
        pop     bc
        pop     de
        pop     hl
        pop     af
        ld      (end), sp
        ld      sp, iy
        push    af
        push    hl
        push    de
        push    bc
        ld      hl, #0
        ld      d, h
        ld      e, l
        add     hl, sp
        ld      sp, (end)
        push    de
        push    de
        push    de
        push    de
        ld      sp, hl
        jp      resume

_field_overlay::
        ld      b, #0
1$:     ld      a, (hl)
        or      a
        ret     z
        ld      c, a
        inc     hl
        ld      a, (hl)
        inc     hl
        add     a, e
        ld      e, a
        jr      nc, 2$
        inc     d
2$:     ldir
        jp      1$

; A = the bullets in a cell's tile.
.macro quarters_of cell, ?bullets
        ld      a, cell
        cp      #TILES
        jr      c, bullets
        xor     a
bullets:
        and     #15
.endm

_field_touch::
        ld      hl, (_sweep + SHIP_X)
        ld      de, #-(4 << 8 | 4)
        add     hl, de
        push    hl              ; L = x - 4, H = y - 4
        ld      e, l
        ld      d, #>x_columns
        ld      l, h
        ld      h, #>y_rows
        ld      a, (de)
        or      (hl)
        ld      h, #>y_pages
        ld      h, (hl)
        ld      l, a
        ld      e, (hl)
        inc     l
        ld      d, (hl)         ; E and D above, C and B below
        ld      bc, #ROW_BYTES - 1
        add     hl, bc
        ld      c, (hl)
        inc     l
        ld      b, (hl)
        pop     hl
        ld      a, e
        or      d
        or      c
        or      b
        and     #~GRID_TILE
        ld      (_field + LENS_SHOWN), a
        ret     z

        push    hl
        quarters_of e
        ld      (_field + LENS), a
        ld      l, a
        quarters_of c
        ld      (_field + LENS + 1), a
        or      l
        ld      l, a
        quarters_of d
        ld      (_field + LENS + 2), a
        or      l
        ld      l, a
        quarters_of b
        ld      (_field + LENS + 3), a
        or      l
        ld      (_field + LENS_SHOWN), a
        pop     hl

        ld      a, #8           ; the ship's quarter of the cell in E
        bit     2, h
        jr      z, 1$
        ld      e, c
        ld      d, b
        ld      a, #2
1$:     bit     2, l
        jr      z, 2$
        ld      e, d
        rrca
2$:     ld      d, a
        ld      a, e
        cp      #TILES
        ld      a, #TOUCHES_BOSS
        ret     nc
        ld      a, e
        and     d
        ld      a, #TOUCHES_BULLET
        ret     nz
        ld      a, (_field + LENS_SHOWN)
        or      a
        ret     z
        ld      a, #TOUCHES_GRAZE
        ret

; A = rows, from 0 to 23.
send_rows:
        sub     #3
        jr      c, 1$
        call    send_page + 254 - 6 * ROW_BYTES
        jp      send_rows
1$:     add     a, #3
        rrca
        rrca
        rrca
send_cells:
        cpl
        add     a, a
        .db     0xFD
        ld      l, a            ; the prefix makes it IY's low byte
        jp      (iy)

; B' counts the holes, and C' is the low byte of the cell that this row's hole is measured from.
_field_send_cells::
        ld      hl, #_field_cells + SCREEN + ROW_BYTES
        ld      c, #VDP_DATA
        ld      iy, #send_page
        ld      a, (_field + HOLE_COUNT)
        or      a
        jr      nz, 1$
        .rept 5
        call    send_page
        .endm
        jp      send_page + 254 - 2 * ((ROWS - 1) * ROW_BYTES - 5 * 127)

1$:     exx
        ld      b, a
        exx
        ld      a, (_field + HOLES_ROW)
        dec     a
        call    send_rows
        ld      de, #_field + HOLES
        ld      a, (_field + HOLES_COLUMN)
        add     a, l
        exx
2$:     ld      c, a
        exx
        ex      de, hl
        add     a, (hl)
        ex      de, hl
        inc     de
        sub     l
        call    send_cells
        ld      a, (de)
        inc     de
        add     a, l
        ld      l, a
        out     (VDP_CONTROL), a
        adc     a, h
        sub     l
        ld      h, a
        sub     #>(_field_cells + SCREEN)
        add     a, #NAMES_PAGE
        out     (VDP_CONTROL), a
        exx
        ld      a, c
        add     a, #ROW_BYTES
        djnz    2$
        exx
        and     #-ROW_BYTES
        sub     l
        call    send_cells
        ld      de, (_field + HOLE_COUNT)
        ld      a, (_field + HOLES_ROW)
        add     a, e
        cpl
        add     a, #ROWS + 1
        jp      send_rows

_field_send_lens::
        ld      de, #_field + LENS
        ld      bc, #32 << 8 | VDP_DATA
1$:     ld      a, (de)
        inc     de
        add     a, a
        add     a, a
        add     a, a
        add     a, #<(_field + PATTERNS)
        ld      l, a
        adc     a, #>(_field + PATTERNS)
        sub     l
        ld      h, a
        .rept 8
        outi
        .endm
        jr      nz, 1$
        ret
