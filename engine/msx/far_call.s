; Calls across code banks. The linker sends each one to a thunk in the fixed area:
;
;       exx
;       ld      de, #function
;       ld      c, #bank
;       jp      _msx_far_call
;
; Arguments may lie on the stack, and the callee pops them, so the caller's return address and bank
; wait on a stack of their own. Every main register and flag passes through, both ways; BC', DE' and
; HL' do not. tests/link/test_link.c counts the cycles.

        .module far_call
        .include "engine/msx/msx.inc"

DEEPEST         = 16            ; calls across banks that may be under way at once

        .area _DATA
_msx_code_bank::
        .ds     1
top:    .ds     2
frames: .ds     3 * DEEPEST

        .area _CODE

; In: A = the bank to begin with.
_msx_far_start::
        ld      (_msx_code_bank), a
        ld      (CODE_BANK), a
        ld      hl, #frames
        ld      (top), hl
        ret

_msx_far_call::
        ld      hl, #_msx_code_bank
        ld      b, (hl)
        ld      (hl), c
        ld      h, #>CODE_BANK
        ld      (hl), c
        ld      hl, (top)
        ld      (hl), b
        inc     hl
        pop     bc
        ld      (hl), c
        inc     hl
        ld      (hl), b
        inc     hl
        ld      (top), hl
        call    enter

        exx
        ld      hl, (top)
        dec     hl
        ld      d, (hl)
        dec     hl
        ld      e, (hl)
        dec     hl
        ld      (top), hl
        ld      c, (hl)
        ld      hl, #_msx_code_bank
        ld      (hl), c
        ld      h, #>CODE_BANK
        ld      (hl), c
enter:  push    de
        exx
        ret
