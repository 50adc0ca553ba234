; 50 Hz or 60 Hz: finding out which, and on an MSX2 switching.
;
; The BIOS knows only the rate that the machine was built for, which a flash cartridge's menu may
; have changed. Counting the cycles in a frame would mistake a faster Z80 for a slower screen. So
; the blank, of 70 lines or 121, is timed against a known part of the picture. The chip's
; fifth-sprite flag marks where that part begins and ends.

        .module frame_rate
        .include "engine/msx/msx.inc"

;c #include "engine/core/sprites.h"
;c #include "engine/core/video.h"
;c SPRITES_TO_A_LINE, VRAM_SPRITES
;c SPRITE_BYTES = sizeof(sprite_entry)

BIOS_LOCALE     = 0x002B        ; bit 7 is set on a machine built for 50 Hz
BIOS_GENERATION = 0x002D        ; 0 on an MSX1

FIFTH_FLAG      = 0x40          ; in the status, with that sprite's number
FIFTH_NUMBER    = 0x1F
GROUP           = SPRITES_TO_A_LINE + 1
LOWER_LINE      = 176           ; half of it lies between the blanks, with 192 lines shown or 212
GIVE_UP_BIT     = 5             ; of the count's high byte: several frames on any Z80

VDP_TIMING      = 9             ; a register of the MSX2's chip; with bit 1 alone, 192 lines at 50 Hz

        .area _DATA
_hw_is_50hz::
        .ds     1
_hw_can_switch_rate::
        .ds     1

        .area _CODE

; Sets the two variables. Leaves the screen blank.
_msx_measure_frame_rate::
        call    _video_reset    ; every sprite is now clear, and on the top line
        ld      hl, #VRAM_SPRITES + GROUP * SPRITE_BYTES
        call    _video_seek
        ld      a, #LOWER_LINE
        ld      de, #GROUP * SPRITE_BYTES
        call    _video_fill
        ld      a, #1
        call    _video_show
        call    _hw_wait_frame
        ld      c, #FIFTH_FLAG | (GROUP - 1)
        call    count_until_status
        ex      de, hl
        ld      c, #FIFTH_FLAG | (2 * GROUP - 1)
        call    count_until_status

        ld      a, (BIOS_LOCALE)
        bit     GIVE_UP_BIT, h
        jr      nz, 1$          ; an emulator without the flag
        or      a, a
        sbc     hl, de
        sbc     hl, de
        ld      a, h            ; negative if the blank is over half of the part
1$:     rlca
        and     a, #1
        ld      (_hw_is_50hz), a
        ld      b, a

        ld      a, (BIOS_GENERATION)
        or      a, a
        jr      z, 2$
        ld      a, b
        ld      (_hw_can_switch_rate), a
        call    write_timing    ; a menu may have left 212 lines, or interlace
2$:     xor     a, a
        ld      h, a
        ld      l, a
        ld      (_hw_dropped_frames), hl
        jp      _video_show

; In: C = the fifth-sprite bits to wait for. Out: HL = how long it took. Keeps DE.
count_until_status:
        ld      hl, #0
1$:     inc     hl
        bit     GIVE_UP_BIT, h
        ret     nz
        in      a, (VDP_STATUS)
        and     a, #FIFTH_FLAG | FIFTH_NUMBER
        cp      a, c
        jr      nz, 1$
        ret

_hw_switch_frame_rate::
        ld      a, (_hw_can_switch_rate)
        or      a, a
        ret     z
        ld      hl, #_hw_is_50hz
        xor     a, (hl)
        ld      (hl), a

; In: A = 1 for 50 Hz, or 0.
write_timing:
        add     a, a
        ld      l, a
        ld      a, #VDP_TIMING
        jp      _video_set_register
