#include "engine/tools/assets/music_instrument.h"

#include "engine/core/sound_format.h"

#include <math.h>

#define MAX_VALUES 255
#define MAX_PERIOD 0xFFF
#define TONE_CLOCK_HZ (1789772.5 / 16)
#define A4_HZ 440.0
#define A4_CENTS 5700
#define CENTS_PER_OCTAVE 1200.0
#define GLIDE_STEPS 5

typedef enum {
    VOLUME,
    PITCH,
    BEND,
    NOISE,
    TONE,
    RELEASE,
    SEQUENCES,
    VIBRATO = SEQUENCES
} property;

static const char *const property_names[] = {"volume", "pitch",   "bend",    "noise",
                                             "tone",   "release", "vibrato", NULL};

static const struct {
    int min, max, absent;
} ranges[SEQUENCES] = {
    [VOLUME] = {0, MUSIC_MAX_VOLUME, MUSIC_MAX_VOLUME},
    [PITCH] = {-96, 96, 0},
    [BEND] = {-1200, 1200, 0},
    [NOISE] = {0, SOUND_MAX_NOISE, 0},
    [TONE] = {0, 1, 1},
    [RELEASE] = {0, MUSIC_MAX_VOLUME, 0},
};

typedef struct {
    int values[MAX_VALUES];
    int count;
    int repeat_from;
} sequence;

struct music_instrument {
    sequence sequences[SEQUENCES];
    int vibrato_delay, vibrato_period, vibrato_cents;
};

/* A word is VALUE, VALUE*STEPS, FROM..TO or FROM..TO*STEPS. */
static bool read_run(const char *word, property which, sequence *into, GError **error) {
    const char *name = property_names[which];
    g_auto(GStrv) run = g_strsplit(word, "*", 2);
    g_auto(GStrv) ends = g_strsplit(run[0], "..", 2);
    int from = 0;
    int to = 0;
    if (!text_parse_integer(ends[0], name, ranges[which].min, ranges[which].max, &from, error) ||
        !text_parse_integer(ends[1] ? ends[1] : ends[0], name, ranges[which].min, ranges[which].max,
                            &to, error)) {
        return false;
    }
    int steps = ABS(to - from) + 1;
    if (run[1] && !text_parse_integer(run[1], "step count", 1, MAX_VALUES, &steps, error)) {
        return false;
    }
    if (into->count + steps > MAX_VALUES) {
        g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID, "%s has more than %d steps", name,
                    MAX_VALUES);
        return false;
    }
    for (int i = 0; i < steps; i++) {
        into->values[into->count++] =
            from + (int)lround((double)(to - from) * i / MAX(steps - 1, 1));
    }
    return true;
}

static bool read_sequence(text_reader *text, property which, sequence *into, GError **error) {
    *into = (sequence){.repeat_from = MUSIC_NO_LOOP};
    while (text_peek(text) && !g_ascii_isalpha(text_peek(text)[0])) {
        g_autoptr(GError) cause = NULL;
        if (text_accept(text, "/")) {
            into->repeat_from = into->count;
        } else if (!read_run(text_word(text), which, into, &cause)) {
            return text_fail(text, error, "%s", cause->message);
        }
    }
    if (!into->count || into->repeat_from == into->count) {
        return text_fail(text, error, "%s needs a value at its end", property_names[which]);
    }
    if (into->repeat_from == MUSIC_NO_LOOP) {
        into->repeat_from = into->count - 1;
    }
    return true;
}

static bool read_vibrato(text_reader *text, music_instrument *into, GError **error) {
    return text_integer(text, "vibrato delay", 0, MAX_VALUES, &into->vibrato_delay, error) &&
           text_integer(text, "vibrato period", 3, 60, &into->vibrato_period, error) &&
           text_integer(text, "vibrato depth", 1, ranges[BEND].max, &into->vibrato_cents, error);
}

music_instrument *music_instrument_read(text_reader *text, GError **error) {
    g_autofree music_instrument *instrument = g_new0(music_instrument, 1);
    for (int which = 0; which < SEQUENCES; which++) {
        instrument->sequences[which] = (sequence){.values = {ranges[which].absent}, .count = 1};
    }
    while (text_peek(text)) {
        int which = 0;
        if (!text_keyword(text, "instrument property", property_names, &which, error)) {
            return NULL;
        }
        if (which == VIBRATO
                ? !read_vibrato(text, instrument, error)
                : !read_sequence(text, (property)which, &instrument->sequences[which], error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&instrument);
}

static int value_at(const music_instrument *instrument, property which, int age) {
    const sequence *of = &instrument->sequences[which];
    if (age >= of->count) {
        age = of->repeat_from + (age - of->repeat_from) % (of->count - of->repeat_from);
    }
    return of->values[age];
}

static double held_cents(const music_note *note) {
    const music_instrument *instrument = note->instrument;
    double cents = value_at(instrument, PITCH, note->age) * MUSIC_CENTS_PER_SEMITONE +
                   value_at(instrument, BEND, note->age);
    if (note->age < GLIDE_STEPS) {
        cents += note->glide_cents * (double)(GLIDE_STEPS - note->age) / GLIDE_STEPS;
    }
    if (instrument->vibrato_period && note->age >= instrument->vibrato_delay) {
        int phase = (note->age - instrument->vibrato_delay) % instrument->vibrato_period;
        cents += instrument->vibrato_cents * sin(2 * G_PI * phase / instrument->vibrato_period);
    }
    return cents;
}

bool music_note_step(music_note *note, bool is_released, music_step *step) {
    const music_instrument *instrument = note->instrument;
    int level = is_released ? value_at(instrument, RELEASE, note->released++)
                            : value_at(instrument, VOLUME, note->age);
    level -= MUSIC_MAX_VOLUME - note->volume;
    *step = (music_step){0};
    long period = 0;
    bool has_tone = level > 0 && value_at(instrument, TONE, note->age);
    if (has_tone) {
        double cents = note->cents + (is_released ? 0 : held_cents(note));
        period = lround(TONE_CLOCK_HZ / (A4_HZ * exp2((cents - A4_CENTS) / CENTS_PER_OCTAVE)));
    }
    if (level > 0) {
        step->period = (uint16_t)period;
        step->noise = (uint8_t)value_at(instrument, NOISE, note->age);
        /* With neither tone nor noise, a volume would only click. */
        step->volume = has_tone || step->noise ? (uint8_t)level : 0;
    }
    note->age++;
    return !has_tone || (period >= 1 && period <= MAX_PERIOD);
}
