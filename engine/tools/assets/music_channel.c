#include "engine/tools/assets/music_channel.h"

#include "engine/core/sound_format.h"

#include <string.h>

#define PULSES_PER_BEAT (MUSIC_PULSES_PER_BAR / 4)
#define ECHO_PULSES (PULSES_PER_BEAT * 3 / 4)
#define STEPS_PER_MINUTE (60 * SOUND_STEPS_PER_SECOND)
#define MAX_MINUTES 10
#define MAX_PULSE_COUNT 999
#define DEFAULT_OCTAVE 4
#define MAX_OCTAVE 8
#define MAX_TRANSPOSITION 48
#define DRUM_CENTS (DEFAULT_OCTAVE * MUSIC_SEMITONES * MUSIC_CENTS_PER_SEMITONE)

bool music_fail(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(TEXT_ERROR, TEXT_ERROR_INVALID, format, arguments));
    va_end(arguments);
    return false;
}

bool music_take_number(const char **cursor, const char *what, int min, int max, int *value,
                       GError **error) {
    size_t size = **cursor == '-';
    size += strspn(*cursor + size, G_CSET_DIGITS);
    g_autofree char *word = size ? g_strndup(*cursor, size) : NULL;
    *cursor += size;
    return text_parse_integer(word, what, min, max, value, error);
}

bool music_take_semitone(const char **cursor, int *semitone) {
    static const int scale[] = {9, 11, 0, 2, 4, 5, 7};
    if (**cursor < 'a' || **cursor > 'g') {
        return false;
    }
    *semitone = scale[*(*cursor)++ - 'a'];
    if (**cursor && strchr("+#-", **cursor)) {
        *semitone += *(*cursor)++ == '-' ? -1 : 1;
    }
    return true;
}

void *music_take_name(const char **cursor, GHashTable *names, const char *what, GError **error) {
    size_t size = strspn(*cursor, G_CSET_a_2_z "_");
    g_autofree char *name = g_strndup(*cursor, size);
    *cursor += size;
    void *found = g_hash_table_lookup(names, name);
    if (!found) {
        g_autofree char *quoted = text_quote(name);
        music_fail(error, "no %s is named %s", what, quoted);
    }
    return found;
}

static bool take_length(const char **cursor, int *pulses, GError **error) {
    if (**cursor == '%') {
        ++*cursor;
        return music_take_number(cursor, "pulse count", 1, MAX_PULSE_COUNT, pulses, error);
    }
    if (g_ascii_isdigit(**cursor)) {
        int fraction = 1;
        if (!music_take_number(cursor, "length", 1, MUSIC_PULSES_PER_BAR, &fraction, error)) {
            return false;
        }
        if (MUSIC_PULSES_PER_BAR % fraction) {
            return music_fail(error, "length %d does not divide %d", fraction,
                              MUSIC_PULSES_PER_BAR);
        }
        *pulses = MUSIC_PULSES_PER_BAR / fraction;
    }
    for (int added = *pulses; **cursor == '.'; ++*cursor) {
        if (added % 2) {
            return music_fail(error, "the note is too short to take a dot");
        }
        added /= 2;
        *pulses += added;
    }
    return true;
}

int music_step_at(const music_context *context, int pulses) {
    int64_t pulses_per_minute = (int64_t)context->tempo * PULSES_PER_BEAT;
    return (int)(((int64_t)pulses * STEPS_PER_MINUTE + pulses_per_minute / 2) / pulses_per_minute);
}

static bool echo_step(const music_channel *channel, music_step *step, GError **error) {
    const GArray *melody = channel->context->melody;
    int source = (int)channel->steps->len - music_step_at(channel->context, ECHO_PULSES);
    if (melody == channel->steps || source >= (int)melody->len) {
        return music_fail(error, "an echo needs channel A to be written first");
    }
    if (source >= 0) {
        *step = g_array_index(melody, music_step, source);
    }
    int level = step->volume - (MUSIC_MAX_VOLUME - channel->style.volume);
    if (level > 0) {
        step->volume = (uint8_t)level;
    } else {
        *step = (music_step){.starts_note = step->starts_note};
    }
    return true;
}

static bool next_step(music_channel *channel, music_step *step, GError **error) {
    if (channel->sound == MUSIC_ECHO) {
        return echo_step(channel, step, error);
    }
    if (channel->note.instrument &&
        !music_note_step(&channel->note, channel->sound == MUSIC_REST, step)) {
        return music_fail(error, "the pitch is beyond the chip's range (the lowest note is o0 a+)");
    }
    return true;
}

/* Takes a length and fills it with the channel's present sound. */
static bool sound_for(music_channel *channel, const char **cursor, bool starts, GError **error) {
    int pulses = channel->style.length;
    if (!take_length(cursor, &pulses, error)) {
        return false;
    }
    channel->pulses += pulses;
    int end = music_step_at(channel->context, channel->pulses);
    if (end > MAX_MINUTES * STEPS_PER_MINUTE) {
        return music_fail(error, "the channel is longer than %d minutes", MAX_MINUTES);
    }
    if (starts && end == (int)channel->steps->len) {
        return music_fail(error, "the note is shorter than a step at this tempo");
    }
    for (; (int)channel->steps->len < end; starts = false) {
        music_step step = {0};
        if (!next_step(channel, &step, error)) {
            return false;
        }
        step.starts_note = step.starts_note || starts;
        g_array_append_val(channel->steps, step);
    }
    return true;
}

static bool strike(music_channel *channel, const music_instrument *instrument, int cents,
                   const char **cursor, GError **error) {
    int glide = channel->glides && channel->note.instrument ? channel->note.cents - cents : 0;
    channel->note = (music_note){instrument, cents, glide, channel->style.volume, 0, 0};
    channel->glides = false;
    channel->sound = MUSIC_NOTE;
    return sound_for(channel, cursor, true, error);
}

static bool play_note(music_channel *channel, int semitone, const char **cursor, GError **error) {
    const music_style *style = &channel->style;
    if (!style->instrument) {
        return music_fail(error, "a note needs an instrument: choose one with @name");
    }
    semitone += style->octave * MUSIC_SEMITONES + style->transposition;
    return strike(channel, style->instrument, semitone * MUSIC_CENTS_PER_SEMITONE, cursor, error);
}

static bool play_drum(music_channel *channel, const char **cursor, GError **error) {
    const music_instrument *drum =
        music_take_name(cursor, channel->context->instruments, "instrument", error);
    return drum && strike(channel, drum, DRUM_CENTS, cursor, error);
}

static bool shift_octave(music_style *style, int by, GError **error) {
    style->octave += by;
    return (style->octave >= 0 && style->octave <= MAX_OCTAVE) ||
           music_fail(error, "the octave leaves the range 0 to %d", MAX_OCTAVE);
}

static bool check_bar(const music_channel *channel, GError **error) {
    int beyond = channel->pulses % MUSIC_PULSES_PER_BAR;
    return !beyond || music_fail(error, "the bar line falls %g beats into bar %d",
                                 4.0 * beyond / MUSIC_PULSES_PER_BAR,
                                 channel->pulses / MUSIC_PULSES_PER_BAR + 1);
}

static bool mark_loop(music_channel *channel, GError **error) {
    if (channel->loop != MUSIC_NO_LOOP) {
        return music_fail(error, "the channel already has a loop mark");
    }
    channel->loop = channel->pulses;
    return true;
}

static bool refuse_command(const char *at, GError **error) {
    g_autofree char *quoted = text_quote(at);
    return music_fail(error, "unknown command at %s", quoted);
}

bool music_channel_command(music_channel *channel, const char **cursor, GError **error) {
    music_style *style = &channel->style;
    int semitone = 0;
    if (music_take_semitone(cursor, &semitone)) {
        return play_note(channel, semitone, cursor, error);
    }
    switch (*(*cursor)++) {
    case '!':
        return play_drum(channel, cursor, error);
    case 'r':
        channel->sound = MUSIC_REST;
        return sound_for(channel, cursor, true, error);
    case 'x':
        channel->sound = MUSIC_ECHO;
        channel->note.instrument = NULL;
        return sound_for(channel, cursor, true, error);
    case '^':
        return sound_for(channel, cursor, false, error);
    case '~':
        channel->glides = true;
        return true;
    case '@':
        style->instrument =
            music_take_name(cursor, channel->context->instruments, "instrument", error);
        return style->instrument != NULL;
    case 'o':
        return music_take_number(cursor, "octave", 0, MAX_OCTAVE, &style->octave, error);
    case '>':
        return shift_octave(style, 1, error);
    case '<':
        return shift_octave(style, -1, error);
    case 'l':
        return g_ascii_isdigit(**cursor) || **cursor == '%'
                   ? take_length(cursor, &style->length, error)
                   : music_fail(error, "l needs a length");
    case 'v':
        return music_take_number(cursor, "volume", 0, MUSIC_MAX_VOLUME, &style->volume, error);
    case 'k':
        return music_take_number(cursor, "transposition", -MAX_TRANSPOSITION, MAX_TRANSPOSITION,
                                 &style->transposition, error);
    case '|':
        return check_bar(channel, error);
    case '*':
        return mark_loop(channel, error);
    default:
        return refuse_command(*cursor - 1, error);
    }
}

music_channel music_channel_new(music_context *context, GArray *steps) {
    return (music_channel){
        .context = context,
        .steps = steps,
        .style = {.octave = DEFAULT_OCTAVE, .length = PULSES_PER_BEAT, .volume = MUSIC_MAX_VOLUME},
        .loop = MUSIC_NO_LOOP,
    };
}
