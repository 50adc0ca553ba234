; From power-on to the game's loop, and the frame clock.

        .module start
        .include "engine/msx/msx.inc"

ENASLT          = 0x0024        ; BIOS: select slot A in the page of HL
LOCALE          = 0x002B        ; BIOS: bit 7 is set at 50 Hz
RSLREG          = 0x0138        ; BIOS: read the primary slot register
EXPTBL          = 0xFCC1        ; for each slot, bit 7 is set if it is expanded
SLTTBL          = 0xFCC5        ; for each slot, its secondary slot register

RAM_START       = 0xC000
RAM_END         = 0xF380
FIRST_CODE_BANK = 2
PSG_MIXER       = 7
ALL_SILENT      = 0xBF          ; the top bits, 10, are the directions of the joystick ports

; The bus supplies any byte as the vector, so all 257 bytes of the table are alike.
VECTOR_BYTE     = 0x40
VECTOR_COUNT    = 257

        .area _RAM_PAGES
vectors:
        .ds     VECTOR_COUNT

        .area _DATA
_hw_dropped_frames::
        .ds     2
_hw_is_50hz::
        .ds     1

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
        call    find_own_slot
        ld      h, #0x80
        call    ENASLT
        di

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

        ld      a, (LOCALE)
        rlca
        and     a, #1
        ld      (_hw_is_50hz), a

        ld      a, #PSG_MIXER
        out     (PSG_REGISTER), a
        ld      a, #ALL_SILENT
        out     (PSG_WRITE), a

        ld      a, #FIRST_CODE_BANK
        call    _msx_far_start
        call    _msx_input_start
        call    _game_boot
1$:     call    _msx_read_buttons
        ex      de, hl
        call    _game_tick
        jr      1$

; Out: A = the slot that is selected at 0x4000, in ENASLT's form.
find_own_slot:
        call    RSLREG
        rrca
        rrca
        and     a, #0x03
        ld      c, a
        ld      b, #0
        ld      hl, #EXPTBL
        add     hl, bc
        bit     7, (hl)
        ret     z
        ld      hl, #SLTTBL
        add     hl, bc
        ld      a, (hl)
        and     a, #0x0C
        or      a, c
        or      a, #0x80
        ret
