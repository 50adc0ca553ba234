/* Music and effects. A tune has one voice on each of the PSG's three channels. An effect is a
 * fourth voice, which borrows a channel while the tune goes on unheard beneath it.
 *
 * The asset compiler has already worked out every register value (sound_format.h), so a tick only
 * steps through them. Nothing here may steer the game's rules: at 50 Hz the voices take six steps
 * in five ticks to keep their tempo. */
#ifndef CORE_SOUND_H
#define CORE_SOUND_H

#include "engine/core/asset.h"

#include <stdbool.h>
#include <stdint.h>

#define SOUND_CHANNELS 3
#define SOUND_NO_CHANNEL 0xFF

typedef struct {
    uint16_t note;  /* of the next note, as an address in the cartridge's data window */
    uint16_t step;  /* of the next step */
    uint8_t bank;   /* 0 when the voice has ended */
    uint8_t length; /* steps until the next note */
} sound_voice;

/* All zero is silence. */
typedef struct {
    sound_voice tune[SOUND_CHANNELS];
    sound_voice effect;
    uint8_t effect_header; /* SOUND_HEADER_* of the effect */
    uint8_t paused;
    uint8_t borrowed; /* 1 + the channel on which the effect was last heard, or 0 */
    asset_id playing;
    asset_id requested;
    uint8_t ticks_since_extra_step;
} sound_state;

extern sound_state sound;

/* Stops the tune and the effect, ends a pause and silences the chip. */
void sound_reset(void);

/* Starts an ASSET_TUNE_* from its beginning and ends a pause. Maps a bank. */
void sound_play_tune(asset_id tune);

/* Asks for an ASSET_EFFECT_* at the next tick. Ids rise with priority: the highest request of a
 * tick wins, and it cuts short any effect but a higher one. */
void sound_play_effect(asset_id effect);

/* Holds the tune in silence. Effects still play. */
void sound_pause(bool paused);

/* Once a tick: writes the PSG. Maps a bank. */
void sound_tick(void);

/* True when neither tune nor effect has anything left to play; never, while a tune loops. */
#define sound_has_ended()                                                                          \
    (!(sound.tune[0].bank | sound.tune[1].bank | sound.tune[2].bank | sound.effect.bank |          \
       sound.requested))

/* The channel (0 to 2) that an effect held in the last tick, or SOUND_NO_CHANNEL. */
#define sound_effect_channel() ((uint8_t)(sound.borrowed - 1))

#endif
