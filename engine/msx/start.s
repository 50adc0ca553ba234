; From power-on to the game's loop, and the frame clock.

        .module start
        .include "engine/msx/msx.inc"

EXPTBL          = 0xFCC1        ; BIOS: for each slot, bit 7 is set if it is expanded
PRIMARY_SLOTS   = 0xA8          ; a port, with two bits for each 16 KB page
SECONDARY_SLOTS = 0xFFFF        ; the same for the slot in page 3; it reads inverted

RAM_START       = 0xC000
RAM_END         = 0xF380
FIRST_CODE_BANK = 2

;c HW_PSG_MIXER, HW_MIXER_ALL_OFF

; The bus supplies any byte as the vector, so all 257 bytes of the table are alike.
VECTOR_BYTE     = 0x40
VECTOR_COUNT    = 257

        .area _RAM_PAGES
vectors:
        .ds     VECTOR_COUNT

        .area _DATA
_hw_dropped_frames::
        .ds     2

        .area _HEADER
header:
        .ascii  "AB"
        .dw     start
        .dw     0, 0, 0, 0, 0, 0
        .ascii  "ROM_ASC8"      ; names the mapper to loaders that look here

; Changes A alone.
_hw_wait_frame::
        xor     a, a            ; Reading the status as the flag rises loses the flag, so ask
        ei                      ; the interrupt line whether a frame has already ended.
        nop
        di
        rlca
        jr      nc, 1$
        push    hl
        ld      hl, (_hw_dropped_frames)
        inc     hl
        ld      (_hw_dropped_frames), hl
        pop     hl
1$:     ei
        halt
        rlca
        jr      nc, 1$          ; another device interrupted
        ret

        .ds     VECTOR_BYTE - (. - header)
; At 0x4040. Returns the status in A, with interrupts still disabled.
        in      a, (VDP_STATUS)
        ret

start:
        di
        ld      sp, #RAM_END
        ld      a, #1
        ld      (SECOND_BANK), a
        call    select_own_slot

        ld      hl, #RAM_START
        ld      de, #RAM_START + 1
        ld      bc, #RAM_END - RAM_START - 1
        ld      (hl), #0
        ldir

        ld      hl, #vectors
        ld      a, h
        ld      i, a
        im      2
        ld      de, #vectors + 1
        ld      bc, #VECTOR_COUNT - 1
        ld      (hl), #VECTOR_BYTE
        ldir

        ld      a, #HW_PSG_MIXER
        out     (PSG_REGISTER), a
        ld      a, #HW_MIXER_ALL_OFF
        out     (PSG_WRITE), a

        ld      a, #FIRST_CODE_BANK
        call    _msx_far_start
        call    _msx_measure_frame_rate
        call    _game_boot
1$:     call    _msx_read_buttons
        ex      de, hl
        call    _game_tick
        jr      1$

; A = B, with page 1's two bits copied to page 2's.
        .macro  SAME_FOR_PAGE_2
        ld      a, b
        rlca
        rlca
        xor     a, b
        and     a, #0x30
        xor     a, b
        .endm

; Selects at 0x8000 the slot that is at 0x4000. C-BIOS's ENASLT cannot do that in an expanded slot
; that the RAM is not in.
select_own_slot:
        in      a, (PRIMARY_SLOTS)
        ld      b, a
        SAME_FOR_PAGE_2
        out     (PRIMARY_SLOTS), a
        ld      c, a
        rrca
        rrca
        and     a, #0x03
        add     a, #<EXPTBL
        ld      l, a
        ld      h, #>EXPTBL
        bit     7, (hl)
        ret     z
        ld      a, c            ; page 3 too, and so no stack, until it is put back
        rlca
        rlca
        xor     a, c
        and     a, #0xC0
        xor     a, c
        out     (PRIMARY_SLOTS), a
        ld      a, (SECONDARY_SLOTS)
        cpl
        ld      b, a
        SAME_FOR_PAGE_2
        ld      (SECONDARY_SLOTS), a
        ld      a, c
        out     (PRIMARY_SLOTS), a
        ret
