/* Compiled sound, as the asset compiler writes it and the player reads it.
 *
 * A tune is three little-endian handles, one voice for each channel. An effect is one voice.
 * A voice is one block: a header byte, its notes in order, then the steps that the notes share.
 *
 * A note is a length in steps and a little-endian distance from the note's end to its first step.
 * Length 0 ends the list, and the distance then leads back to the note to repeat from, or is 0 to
 * stop.
 *
 * A step is a sixtieth of a second: the channel's three registers, then a mode. With
 * SOUND_MODE_JUMP a further byte says how far before itself the next step lies, which holds a
 * level or repeats a vibrato. */
#ifndef CORE_SOUND_FORMAT_H
#define CORE_SOUND_FORMAT_H

#define SOUND_STEPS_PER_SECOND 60
#define SOUND_HEADER_SIZE 1
#define SOUND_NOTE_SIZE 3

enum {
    SOUND_STEP_PERIOD_LOW,
    SOUND_STEP_PERIOD_HIGH,
    SOUND_STEP_VOLUME,
    SOUND_STEP_MODE,
    SOUND_STEP_SIZE
};

#define SOUND_HEADER_CHANNEL(channel) (0x20 << (channel))
#define SOUND_HEADER_SOFT 0x01 /* an effect that is unheard while the tune's voice is louder */

#define SOUND_MODE_TONE 0x01
#define SOUND_MODE_NOISE_SHIFT 1 /* of the noise period, which is 0 for no noise */
#define SOUND_MODE_JUMP 0x80
#define SOUND_MAX_NOISE 0x1F

#endif
