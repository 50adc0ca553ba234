; The twin of engine/core/kernels/sound_step.c.
;   sound_start_voice   HL: the voice, DE: the block. Uses AF, E and HL.
;   sound_step          Uses AF, AF', BC, DE and HL, and maps the data window.
; Cycles: docs/music.md has them, for the whole of sound_tick.

        .module sound_step
        .globl  _sound

VOICE_NOTE      = 0
VOICE_STEP      = 2
VOICE_BANK      = 4
VOICE_LENGTH    = 5
VOICE_SIZE      = 6
EFFECT          = 3 * VOICE_SIZE
EFFECT_HEADER   = EFFECT + VOICE_SIZE
PAUSED          = EFFECT_HEADER + 1
BORROWED        = EFFECT_HEADER + 2
PLAYING         = EFFECT_HEADER + 3
REQUESTED       = EFFECT_HEADER + 4

HEADER_CHANNELS = 0xE0
MAX_NOISE       = 0x1F

DATA_BANK       = 0x7800
WINDOW_PAGE     = 0xA0
DIRECTORY_BANK  = 22                    ; ASSET_FIRST_BANK
PSG_REGISTER    = 0xA0
PSG_VALUE       = 0xA1
REGISTER_NOISE  = 6
REGISTER_MIXER  = 7
REGISTER_VOLUME = 8
MIXER_ALL_OFF   = 0xBF
MIXER_NOISE_BIT = 3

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
7$:     ld      c, #PSG_VALUE
        select  2*number
        outi
        select  2*number+1
        outi
        select  REGISTER_VOLUME+number
        outi
        ld      a, (hl)
        rra                             ; SOUND_MODE_TONE
        rl      e
        and     #MAX_NOISE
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
        select  REGISTER_MIXER
        ld      a, e
        xor     #MIXER_ALL_OFF
        out     (PSG_VALUE), a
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
        select  REGISTER_NOISE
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
        ld      a, #DIRECTORY_BANK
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
