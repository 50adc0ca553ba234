; What every assembly file includes: the MSX's ports, the ASCII8 mapper's registers, and the names
; that its ";c" comments take from C (cmake/FromC.cmake).

        .include "from_c.inc"

;c #include "engine/core/hardware.h"
;c VDP_DATA     = HW_VDP_DATA_PORT
;c VDP_CONTROL  = HW_VDP_CONTROL_PORT
;c PSG_REGISTER = HW_PSG_REGISTER_PORT
;c PSG_WRITE    = HW_PSG_VALUE_PORT
;c DATA_BANK    = HW_DATA_BANK_REGISTER
;c HW_VDP_FOR_WRITING

VDP_STATUS      = VDP_CONTROL   ; when read
PSG_READ        = 0xA2
KEYBOARD_READ   = 0xA9
KEYBOARD_ROW    = 0xAA

SECOND_BANK     = 0x6800        ; a write here maps a bank at 0x6000
CODE_BANK       = 0x7000        ; ...at 0x8000. Any address up to 0x77FF does the same.
