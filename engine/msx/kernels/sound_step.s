; The twin of engine/core/kernels/sound_step.c.
;   sound_start_voice   HL: the voice, DE: the block. Uses AF, E and HL.
;   sound_step          Uses AF, AF', BC, DE and HL, and maps the data window.
; Cycles: docs/music.md has them, for the whole of sound_tick.

        .module sound_step
        .include "engine/msx/msx.inc"

;c #include "engine/core/sound.h"
;c #include "engine/core/sound_format.h"
;c ASSET_FIRST_BANK, SOUND_MAX_NOISE, HW_PSG_NOISE, HW_PSG_MIXER, HW_PSG_VOLUME, HW_MIXER_ALL_OFF
;c MIXER_NOISE_BIT = BIT_NUMBER(HW_MIXER_NOISE)
;c WINDOW_PAGE     = HW_DATA_WINDOW >> 8
;c HEADER_CHANNELS = SOUND_HEADER_CHANNEL(0) | SOUND_HEADER_CHANNEL(1) | SOUND_HEADER_CHANNEL(2)
;c VOICE_NOTE      = offsetof(sound_voice, note)
;c VOICE_STEP      = offsetof(sound_voice, step)
;c VOICE_BANK      = offsetof(sound_voice, bank)
;c VOICE_LENGTH    = offsetof(sound_voice, length)
;c VOICE_SIZE      = sizeof(sound_voice)
;c EFFECT          = offsetof(sound_state, effect)
;c EFFECT_HEADER   = offsetof(sound_state, effect_header)
;c BORROWED        = offsetof(sound_state, borrowed)
;c REQUESTED       = offsetof(sound_state, requested)
;c assert offsetof(sound_state, tune) == 0 && offsetof(sound_voice, note) == 0
;c assert offsetof(sound_voice, bank) == 4 && offsetof(sound_voice, length) == 5
;c assert offsetof(sound_state, paused) == offsetof(sound_state, effect_header) + 1
;c assert offsetof(sound_state, playing) == offsetof(sound_state, requested) - 1
;c assert SOUND_MODE_JUMP == 0x80 && SOUND_MODE_TONE == 1 && SOUND_HEADER_SOFT == 1
;c assert ASSET_ALIGNMENT == 32

; Moves a voice on, given its bank in A, and points HL at the step to play. Uses AF and BC.
; If the voice ends, it goes to `ended` instead.
        .macro  advance voice, ended
        ld      (DATA_BANK), a
        ld      hl, #_sound + voice + VOICE_LENGTH
        dec     (hl)
        jr      z, 1$
        ld      hl, (_sound + voice + VOICE_STEP)
        jp      4$
1$:     ld      hl, (_sound + voice + VOICE_NOTE)
2$:     ld      a, (hl)
        inc     hl
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        inc     hl
        or      a
        jp      nz, 3$
        add     hl, bc
        or      b                       ; a way back is negative
        jp      nz, 2$
        ld      (_sound + voice + VOICE_BANK), a
        jr      ended
3$:     ld      (_sound + voice + VOICE_LENGTH), a
        ld      (_sound + voice + VOICE_NOTE), hl
        add     hl, bc
4$:     ld      b, h
        ld      c, l
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl)
        inc     hl
        rla                             ; SOUND_MODE_JUMP
        call    c, jump_back
        ld      (_sound + voice + VOICE_STEP), hl
        ld      h, b
        ld      l, c
        .endm

        .macro  select register
        ld      a, #register
        out     (PSG_REGISTER), a
        .endm

; D: 0 if paused, or else all ones.
; E: the mixer's bits come in from the right, as the header's channel bits go out on the left.
        .macro  channel number
        ld      a, (_sound + number * VOICE_SIZE + VOICE_BANK)
        and     d
        jr      z, 5$
        advance number*VOICE_SIZE, 5$
        jp      6$
5$:     ld      hl, #silence
6$:     bit     7, e
        jr      z, 7$
        ld      a, (_sound + number * VOICE_SIZE + VOICE_BANK)
        ld      b, #number + 1
        call    lend_to_effect
7$:     ld      c, #PSG_WRITE
        select  2*number
        outi
        select  2*number+1
        outi
        select  HW_PSG_VOLUME+number
        outi
        ld      a, (hl)
        rra                             ; SOUND_MODE_TONE
        rl      e
        and     #SOUND_MAX_NOISE
        call    nz, write_noise
        .endm

        .area   _CODE

_sound_step::
        ld      a, (_sound + REQUESTED)
        or      a
        call    nz, start_requested_effect
        ld      hl, (_sound + EFFECT_HEADER)
        ld      d, h                    ; PAUSED
        dec     d
        ld      a, l
        and     #HEADER_CHANNELS
        ld      e, a
        xor     a
        ld      (_sound + BORROWED), a
channel_c:
        channel 2
channel_b:
        channel 1
channel_a:
        channel 0
        select  HW_PSG_MIXER
        ld      a, e
        xor     #HW_MIXER_ALL_OFF
        out     (PSG_WRITE), a
        ret

silence:
        .db     0, 0, 0, 0

jump_back:
        ld      a, l
        sub     (hl)
        ld      l, a
        ret     nc
        dec     h
        ret

write_noise:
        ld      b, a
        select  HW_PSG_NOISE
        out     (c), b
        set     MIXER_NOISE_BIT, e
        ret

; HL: the tune's step, in bank A. B: 1 + the channel. Leaves HL on the step to be heard, mapped.
lend_to_effect:
        ld      c, a
        push    bc
        push    hl
        inc     hl
        inc     hl
        ld      a, (hl)
        ex      af, af'                 ; the tune's volume
        ld      a, (_sound + EFFECT + VOICE_BANK)
        or      a
        jr      z, 6$
        advance EFFECT, 6$
        ld      a, (_sound + EFFECT_HEADER)
        rra                             ; SOUND_HEADER_SOFT
        jr      c, 7$
5$:     pop     af
        pop     af
        ld      (_sound + BORROWED), a
        ret
7$:     inc     bc
        inc     bc
        ld      a, (bc)
        ld      b, a
        ex      af, af'
        inc     b
        cp      b
        jr      c, 5$
6$:     pop     hl
        pop     bc
        ld      a, c
        ld      (DATA_BANK), a
        ret

; A: the effect.
start_requested_effect:
        ld      e, a
        ld      d, #0
        ld      hl, #_sound + REQUESTED
        ld      (hl), d
        dec     hl                      ; PLAYING
        cp      (hl)
        jr      nc, 1$
        ld      a, (_sound + EFFECT + VOICE_BANK)
        or      a
        ret     nz
1$:     ld      (hl), e
        ld      a, #ASSET_FIRST_BANK
        ld      (DATA_BANK), a
        ld      hl, #WINDOW_PAGE << 8
        add     hl, de
        add     hl, de
        ld      e, (hl)
        inc     hl
        ld      a, (hl)
        ld      (DATA_BANK), a
        ld      l, a
        ld      h, #1
        ld      (_sound + EFFECT + VOICE_BANK), hl
        call    find_block
        ld      a, (hl)
        ld      (_sound + EFFECT_HEADER), a
        inc     l
        ld      (_sound + EFFECT + VOICE_NOTE), hl
        ret

; E: a handle's low byte. Gives its address in HL, which is 32 times that into the window.
find_block:
        ld      a, e
        rrca
        rrca
        rrca
        ld      h, a
        and     #0xE0
        ld      l, a
        xor     h
        or      #WINDOW_PAGE
        ld      h, a
        ret

_sound_start_voice::
        push    hl
        call    find_block
        ld      a, h
        ld      e, l
        inc     e
        pop     hl
        ld      (hl), e
        inc     hl
        ld      (hl), a
        inc     hl
        inc     hl
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), #1
        ret
