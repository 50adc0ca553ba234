; A prefix turns H and L in the next instruction into the halves of IX or IY. Every Z80 does so, but
; sdasz80 has no names for them.

.macro with_ix
        .db     0xDD
.endm

.macro with_iy
        .db     0xFD
.endm
