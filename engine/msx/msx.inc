; The MSX's ports, and the registers of the ASCII8 mapper.

VDP_STATUS      = 0x99
PSG_REGISTER    = 0xA0
PSG_WRITE       = 0xA1
PSG_READ        = 0xA2
KEYBOARD_READ   = 0xA9
KEYBOARD_ROW    = 0xAA

SECOND_BANK     = 0x6800        ; a write here maps a bank at 0x6000
CODE_BANK       = 0x7000        ; ...at 0x8000. Any address up to 0x77FF does the same.
