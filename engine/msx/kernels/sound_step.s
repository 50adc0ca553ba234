; void sound_step(void): the twin of engine/core/kernels/sound_step.c.
; Uses AF, BC, DE and HL, and maps the data window.
; Cycles: docs/music.md has them for the whole of sound_tick.

        .module sound_step
        .globl  _sound

VOICE_SIZE      = 6
VOICE_BANK      = 4
EFFECT          = 3 * VOICE_SIZE
EFFECT_HEADER   = EFFECT + VOICE_SIZE
BORROWED        = EFFECT_HEADER + 1
PAUSED          = EFFECT_HEADER + 2

HEADER_CHANNEL  = 0x03
MODE_NOISE      = 0x1F

DATA_BANK       = 0x7800
WINDOW_PAGE     = 0xA0
PSG_REGISTER    = 0xA0
PSG_VALUE       = 0xA1
REGISTER_NOISE  = 6
REGISTER_MIXER  = 7
REGISTER_VOLUME = 8
MIXER_ALL_OFF   = 0xBF
MIXER_NOISE_BIT = 3

        .area   _CODE

; B: the channel. C: the mixer bits so far. The step is in E (period), D (volume), L (mode).
_sound_step::
        xor     a
        ld      (_sound + BORROWED), a
        ld      bc, #2 << 8
        ld      hl, #_sound + 2 * VOICE_SIZE + VOICE_BANK
        call    channel
        dec     b
        ld      hl, #_sound + VOICE_SIZE + VOICE_BANK
        call    channel
        dec     b
        ld      hl, #_sound + VOICE_BANK
        call    channel
        ld      a, #REGISTER_MIXER
        out     (PSG_REGISTER), a
        ld      a, c
        xor     #MIXER_ALL_OFF
        out     (PSG_VALUE), a
        ret

; HL: the bank field of the channel's voice.
channel:
        push    bc
        ld      a, (_sound + PAUSED)
        or      a
        call    nz, silence
        call    z, advance
        pop     bc
        ld      a, (_sound + EFFECT_HEADER)
        and     #HEADER_CHANNEL
        cp      b
        call    z, lend_to_effect
        ld      a, b
        add     a
        out     (PSG_REGISTER), a
        ld      h, a
        ld      a, e
        out     (PSG_VALUE), a
        ld      a, h
        inc     a
        out     (PSG_REGISTER), a
        ld      a, d
        and     #0x0F
        out     (PSG_VALUE), a
        ld      a, b
        add     #REGISTER_VOLUME
        out     (PSG_REGISTER), a
        ld      a, d
        rrca
        rrca
        rrca
        rrca
        and     #0x0F
        out     (PSG_VALUE), a
        ld      a, l
        add     a
        add     a
        add     a                       ; the tone bit is now the carry
        rl      c
        or      a
        ret     z
        ld      a, #REGISTER_NOISE
        out     (PSG_REGISTER), a
        ld      a, l
        and     #MODE_NOISE
        out     (PSG_VALUE), a
        set     MIXER_NOISE_BIT, c
        ret

; Replaces the step in DE and L by the effect's, if that is to be heard.
lend_to_effect:
        ld      a, (_sound + EFFECT + VOICE_BANK)
        or      a
        ret     z
        push    hl
        push    de
        push    bc
        ld      hl, #_sound + EFFECT + VOICE_BANK
        call    advance
        pop     bc
        ld      a, (_sound + EFFECT + VOICE_BANK)
        or      a
        jr      z, keep_tune
        ld      a, (_sound + EFFECT_HEADER)
        rla                             ; soft?
        jr      nc, borrow
        ld      a, d
        or      #0x0F
        ex      (sp), hl
        cp      h
        ex      (sp), hl
        jr      c, keep_tune
borrow:
        pop     af
        pop     af
        ld      a, b
        inc     a
        ld      (_sound + BORROWED), a
        ret
keep_tune:
        pop     de
        pop     hl
        ret

; HL: a voice's bank field. Returns its step in DE and L. Uses AF, BC and H.
advance:
        ld      a, (hl)
        or      a
        jr      z, silence
        ld      (DATA_BANK), a
        inc     hl
        ld      a, (hl)                 ; length
        or      a
        jr      z, start_note
        dec     (hl)
        dec     hl
        dec     hl
        ld      a, (hl)
        dec     hl
        ld      c, (hl)
        or      #WINDOW_PAGE
        ld      b, a
; BC: the step. HL: the voice's step field.
read_step:
        ld      a, (bc)
        ld      e, a
        inc     bc
        ld      a, (bc)
        ld      d, a
        inc     bc
        ld      a, (bc)
        inc     bc
        push    af
        rla                             ; jump?
        jr      nc, store_step
        ld      a, (bc)
        neg                             ; never 0
        add     c
        ld      c, a
        jr      c, store_step
        dec     b
store_step:
        ld      (hl), c
        inc     hl
        ld      a, b
        sub     #WINDOW_PAGE
        ld      (hl), a
        pop     af
        ld      l, a
        ret

end_voice:
        pop     hl
        dec     hl
        ld      (hl), a
; Keeps the flags.
silence:
        ld      de, #0
        ld      l, e
        ret

; HL: the voice's length field.
start_note:
        push    hl
        ld      bc, #-5
        add     hl, bc
        ld      a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ld      bc, #WINDOW_PAGE << 8
        add     hl, bc
read_note:
        ld      a, (hl)
        inc     hl
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        or      a
        jr      z, end_of_notes
        ld      d, h
        ld      e, l
        inc     de                      ; the next note
        add     hl, bc
        ld      b, h
        ld      c, l
        pop     hl
        dec     a
        ld      (hl), a
        dec     hl
        dec     hl
        dec     hl
        dec     hl
        ld      a, d
        sub     #WINDOW_PAGE
        ld      (hl), a
        dec     hl
        ld      (hl), e
        inc     hl
        inc     hl
        jp      read_step
end_of_notes:
        ld      a, b
        or      c
        jr      z, end_voice
        add     hl, bc
        jr      read_note
