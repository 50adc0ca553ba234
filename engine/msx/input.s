; The keyboard and the first joystick, as the bits of engine/core/buttons.h.

        .module input
        .include "engine/msx/msx.inc"

PSG_JOYSTICK    = 14            ; reads up, down, left, right, A and B, as the buttons' low bits
PSG_PORTS       = 15
FIRST_PORT      = 0x8F          ; with the trigger pins as inputs, and the kana lamp off
ROW_BASE        = 0x50          ; above the row: the caps lamp and the cassette motor off

FIRE            = 4             ; bits of the low byte
BOMB            = 5
SLOW            = 6
PAUSE           = 7
LAB             = 0             ; bits of the high byte
STORM           = 1
AIM             = 2
QUIT            = 3

        .macro  READ_ROW row
        ld      a, #ROW_BASE + row
        out     (KEYBOARD_ROW), a
        in      a, (KEYBOARD_READ)
        .endm

; A key that is down reads 0.
        .macro  KEY column, button, byte, ?up
        bit     column, a
        jr      nz, up
        set     button, byte
up:
        .endm

        .area _CODE

_msx_input_start::
        ld      a, #PSG_PORTS
        out     (PSG_REGISTER), a
        ld      a, #FIRST_PORT
        out     (PSG_WRITE), a
        ret

; Out: DE. Changes A and HL.
_msx_read_buttons::
        READ_ROW 8              ; right, down, up, left, three editing keys, SPACE
        rrca
        rrca
        rrca
        rrca
        and     a, #0x1F
        add     a, #<row_8_buttons
        ld      l, a
        adc     a, #>row_8_buttons
        sub     a, l
        ld      h, a
        ld      a, #PSG_JOYSTICK
        out     (PSG_REGISTER), a
        in      a, (PSG_READ)
        cpl
        and     a, #0x3F
        or      a, (hl)
        ld      e, a
        ld      d, #0

        READ_ROW 2
        KEY     7, STORM, d     ; B
        READ_ROW 4
        cp      a, #0xFF
        jr      z, row_5
        KEY     1, LAB, d       ; L
        KEY     2, BOMB, e      ; M
        KEY     5, PAUSE, e     ; P
        KEY     6, QUIT, d      ; Q
row_5:  READ_ROW 5
        KEY     5, BOMB, e      ; X
        KEY     7, FIRE, e      ; Z
        READ_ROW 6
        KEY     0, SLOW, e      ; SHIFT
        READ_ROW 7
        KEY     3, AIM, d       ; TAB
        ret

; By row 8 rotated four places: from bit 0, left, up, down, right and SPACE.
row_8_buttons:
keys = 0x1F
        .rept   32
        .db     ((keys >> 1) & 0x03) | ((keys & 0x01) << 2) | (keys & 0x18)
keys = keys - 1
        .endm
