; Writes to VRAM that are safe during the picture; engine/core/kernels/video_transfer.c is the
; specification. All keep IX and IY.
;
; video_seek         HL = address                 71 cycles
; video_write        HL = bytes, DE = length      29 cycles a byte
; video_fill         A = byte, DE = length        31 cycles a byte
; video_write_tile   HL = address, DE = bytes     324 cycles

        .module video_transfer
        .include "engine/msx/msx.inc"

;c #include "engine/core/video.h"
;c TILE_BYTES

        .area _CODE

_video_seek::
        ld      a, l
        out     (VDP_CONTROL), a
        ld      a, h
        or      #HW_VDP_FOR_WRITING
        out     (VDP_CONTROL), a
        ret

_video_write::
        ld      c, #VDP_DATA
        ld      b, e
        dec     de
        inc     d               ; rounds of the inner loop
1$:     outi
        jp      nz, 1$
        dec     d
        jp      nz, 1$
        ret

_video_fill::
        ld      b, e
        dec     de
        inc     d
1$:     out     (VDP_DATA), a
        nop
        djnz    1$
        dec     d
        jp      nz, 1$
        ret

_video_write_tile::
        ld      a, l
        out     (VDP_CONTROL), a
        ld      a, h
        or      #HW_VDP_FOR_WRITING
        out     (VDP_CONTROL), a
        ex      de, hl
        ld      bc, #TILE_BYTES << 8 | VDP_DATA
1$:     outi
        jp      nz, 1$
        ret
