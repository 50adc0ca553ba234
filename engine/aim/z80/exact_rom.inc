; Where the cartridge keeps aim_exact.bin: six consecutive 8 KB banks. Edit to suit your own.
AIM_EXACT_FIRST_BANK = 16	; not 0
AIM_EXACT_REGISTER = 0x7800	; a write here maps a bank...
AIM_EXACT_WINDOW = 0xA000	; ...here
