; The keyboard and both joystick ports, as the bits of engine/core/buttons.h.
;
; Most keyboards ghost: three keys on the corners of a rectangle in the matrix read as four. So a
; ghost needs a real key in its own row, and another in its own column. docs/cartridge.md says which
; keys that leaves safe; tests/link/test_msx_input.c tries them all, and counts the cycles.

        .module input
        .include "engine/msx/msx.inc"

;c #include "engine/core/buttons.h"
;c FIRE     = BIT_NUMBER(BUTTON_FIRE)           ; bits of the low byte
;c BOMB     = BIT_NUMBER(BUTTON_BOMB)
;c SLOW     = BIT_NUMBER(BUTTON_SLOW)
;c PAUSE    = BIT_NUMBER(BUTTON_PAUSE)
;c OWN_1    = BIT_NUMBER(BUTTON_OWN_1 >> 8)     ; bits of the high byte
;c OWN_2    = BIT_NUMBER(BUTTON_OWN_2 >> 8)
;c OWN_3    = BIT_NUMBER(BUTTON_OWN_3 >> 8)
;c QUIT     = BIT_NUMBER(BUTTON_QUIT >> 8)
;c RETRY    = BIT_NUMBER(BUTTON_RETRY >> 8)
;c TRIGGERS = (BUTTON_TRIGGER_A | BUTTON_TRIGGER_B) >> 8
;c BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_FIRE

; A port's lines are in the order of these buttons.
;c assert BUTTON_UP == 1 && BUTTON_DOWN == 2 && BUTTON_LEFT == 4 && BUTTON_RIGHT == 8
;c assert BUTTON_FIRE == 0x10 && BUTTON_TRIGGER_A == BUTTON_FIRE << 8
;c assert BUTTON_BOMB == 0x20 && BUTTON_TRIGGER_B == BUTTON_BOMB << 8
PORT_LINES      = 0x3F
PSG_PORT_LINES  = 14            ; PSG registers
PSG_PORT_SELECT = 15
FIRST_PORT      = 0x8F          ; with the trigger pins as inputs, and the kana lamp off
SECOND_PORT     = 0xCF

ROW_BASE        = 0x50          ; above the row's number: the caps lamp and the cassette motor off
NO_KEYS         = 0xFF          ; a key that is down reads 0

KEY_B           = 7             ; columns of row 2
KEY_L           = 1             ; row 4
KEY_M           = 2
KEY_P           = 5
KEY_Q           = 6
KEY_R           = 7
KEY_X           = 5             ; row 5
KEY_Z           = 7
KEY_SHIFT       = 0             ; row 6
KEY_CTRL        = 1
KEY_F1          = 5
KEY_F2          = 6
KEY_F5          = 1             ; row 7
KEY_ESC         = 2
KEY_TAB         = 3
KEY_STOP        = 4

; The last two readings, in x_history: a key may go down between the reading of two rows.
X_PROVED        = 0x03

        .area _DATA
believed_lines:                 ; for each port, PORT_LINES or 0
        .ds     2
x_history:                      ; a bit for each reading, set if it showed that an X would be real
        .ds     1

; Adds a port's lines to E. In: HL = its believed_lines. Changes A and B.
; A mouse or a paddle holds lines low untouched. So a port is believed only once it has been seen at
; rest, and until it shows opposite directions together.
        .macro  ADD_PORT select, ?active, ?possible, ?done
        ld      a, #PSG_PORT_SELECT
        out     (PSG_REGISTER), a
        ld      a, #select
        out     (PSG_WRITE), a
        ld      a, #PSG_PORT_LINES
        out     (PSG_REGISTER), a
        in      a, (PSG_READ)
        cpl
        and     a, #PORT_LINES
        jr      nz, active
        ld      (hl), #PORT_LINES
        jp      done
active: ld      b, a
        rrca
        and     a, b
        and     a, #BUTTON_UP | BUTTON_LEFT
        jp      z, possible
        ld      (hl), #0
possible:
        ld      a, b
        and     a, (hl)
        or      a, e
        ld      e, a
done:
        .endm

        .macro  READ_ROW row
        ld      a, #ROW_BASE + row
        out     (KEYBOARD_ROW), a
        in      a, (KEYBOARD_READ)
        .endm

        .macro  KEY column, button, byte, ?up
        bit     column, a
        jp      nz, up
        set     button, byte
up:
        .endm

; A key that is alone in its row cannot be a ghost.
        .macro  LONE_KEY column, button, byte, ?other
        cp      a, #NO_KEYS ^ (1 << column)
        jp      nz, other
        set     button, byte
other:
        .endm

; Sets the carry if Z, Up and Right are all down. In: B and C = the keys down in rows 5 and 8.
        .macro  TEST_CORNERS
        ld      a, c
        rlca                    ; Up to the top bit, where Z and Right are
        rlca
        and     a, c
        and     a, b
        rla
        .endm

        .area _CODE

; Out: DE. Changes A, BC and HL.
_msx_read_buttons::
        ld      e, #0
        ld      hl, #believed_lines
        ADD_PORT FIRST_PORT
        inc     hl
        ADD_PORT SECOND_PORT
        ld      a, e
        and     a, #TRIGGERS
        ld      d, a

        READ_ROW 8              ; right, down, up, left, three editing keys, SPACE
        cpl
        ld      c, a
        rrca
        rrca
        rrca
        rrca
        and     a, #ROW_8_CASES - 1
        add     a, #<row_8_buttons
        ld      l, a
        adc     a, #>row_8_buttons
        sub     a, l
        ld      h, a
        ld      a, (hl)
        or      a, e
        ld      e, a

        READ_ROW 5
        KEY     KEY_Z, FIRE, e
        cpl
        ld      b, a
        ld      hl, #x_history
        bit     KEY_X, b
        jp      nz, x_reads_down
        TEST_CORNERS            ; with no X, they prove that this keyboard has no ghosts
        rl      (hl)

row_6:  READ_ROW 6
        KEY     KEY_SHIFT, SLOW, e
        KEY     KEY_CTRL, BOMB, e
        LONE_KEY KEY_F1, OWN_1, d
        LONE_KEY KEY_F2, OWN_2, d

        READ_ROW 2
        LONE_KEY KEY_B, OWN_2, d

        READ_ROW 4
        KEY     KEY_M, BOMB, e
        or      a, #1 << KEY_M
        cp      a, #NO_KEYS
        jp      z, row_7
        KEY     KEY_L, OWN_1, d
        KEY     KEY_P, PAUSE, e
        or      a, #(1 << KEY_P) - 1    ; pausing on the move must not quit or retry
        LONE_KEY KEY_Q, QUIT, d
        LONE_KEY KEY_R, RETRY, d

row_7:  READ_ROW 7
        cp      a, #NO_KEYS
        ret     z
        KEY     KEY_ESC, QUIT, d
        KEY     KEY_TAB, OWN_3, d
        KEY     KEY_STOP, PAUSE, e
        bit     KEY_STOP, a     ; nor may this pause retry
        ret     z
        KEY     KEY_F5, RETRY, d
        ret

; X may be a ghost if Z, Up and Right read down too.
; In: B and C = the keys down in rows 5 and 8, HL = x_history.
x_reads_down:
        READ_ROW 8              ; again, for a key that went down since
        cpl
        or      a, c
        ld      c, a
        TEST_CORNERS
        jr      nc, x_is_real
        ld      a, (hl)
        ld      (hl), #0
        cpl
        and     a, #X_PROVED
        jp      nz, row_6
x_is_real:
        ld      (hl), #X_PROVED
        set     BOMB, e
        jp      row_6

; By row 8 rotated four places: from bit 0, left, up, down, right and SPACE.
ROW_8_CASES     = 32
row_8_buttons:
keys = 0
        .rept   ROW_8_CASES
moved = ((keys & 1) * BUTTON_LEFT) | ((keys >> 1) & (BUTTON_UP | BUTTON_DOWN))
        .db     moved | (keys & (BUTTON_RIGHT | BUTTON_FIRE))
keys = keys + 1
        .endm
