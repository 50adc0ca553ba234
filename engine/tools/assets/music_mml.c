#include "engine/tools/assets/music_mml.h"

#include "engine/tools/assets/mistakes.h"
#include "engine/tools/assets/music_channel.h"

#include <string.h>

#define MIN_TEMPO 40
#define MAX_TEMPO 300
#define MAX_NAME 32
#define MAX_PIECES 64
#define ALL_CHANNELS ((1U << SOUND_CHANNELS) - 1)

typedef struct {
    GPtrArray *pieces;
    music_piece *piece; /* the one being read */
    unsigned spoiled;   /* a bit for each of its channels that a mistake has put out of step */
    music_context context;
    music_channel channels[SOUND_CHANNELS];
} reading;

static const char *const channel_names[] = {"A", "B", "C", NULL};

static void free_piece(void *pointer) {
    music_piece *piece = pointer;
    for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
        g_array_unref(piece->voices[channel]);
    }
    g_free(piece->name);
    g_free(piece->file);
    g_free(piece);
}

static void free_phrase(void *pointer) {
    music_phrase *phrase = pointer;
    g_free(phrase->commands);
    g_free(phrase->place);
    g_free(phrase);
}

GPtrArray *music_pieces_new(void) {
    return g_ptr_array_new_with_free_func(free_piece);
}

static bool check_name(const text_reader *text, const char *name, GError **error) {
    size_t size = name ? strlen(name) : 0;
    return (size && size <= MAX_NAME && strspn(name, G_CSET_a_2_z G_CSET_A_2_Z "_") == size) ||
           text_fail(text, error, "a name is 1 to %d letters and underscores", MAX_NAME);
}

static double in_bars(int pulses) {
    return (double)pulses / MUSIC_PULSES_PER_BAR;
}

static bool check_against_first(const reading *read, const text_reader *text, int first, int other,
                                GError **error) {
    const music_channel *one = &read->channels[first];
    const music_channel *two = &read->channels[other];
    if (read->piece->is_effect) {
        return text_fail_at(text, two->last_line, error, "an effect plays on one channel only");
    }
    if (one->pulses != two->pulses) {
        return text_fail_at(
            text, two->last_line, error, "channel %s lasts %g bars, but channel %s lasts %g",
            channel_names[other], in_bars(two->pulses), channel_names[first], in_bars(one->pulses));
    }
    return one->loop == two->loop ||
           text_fail_at(text, two->last_line, error,
                        "channels %s and %s do not have their loop marks at the same time",
                        channel_names[first], channel_names[other]);
}

static bool set_loop(reading *read, const text_reader *text, const music_channel *channel,
                     GError **error) {
    if (channel->loop == MUSIC_NO_LOOP) {
        return true;
    }
    if (read->piece->is_effect) {
        return text_fail_at(text, channel->last_line, error, "an effect cannot loop");
    }
    read->piece->loop = music_step_at(&read->context, channel->loop);
    return read->piece->loop < (int)channel->steps->len ||
           text_fail_at(text, channel->last_line, error, "nothing follows the loop mark");
}

static bool finish_piece(reading *read, const text_reader *text, GError **error) {
    if (!read->piece || read->spoiled) {
        return true;
    }
    int first = 0;
    while (first < SOUND_CHANNELS && !read->channels[first].steps->len) {
        first++;
    }
    if (first == SOUND_CHANNELS) {
        return text_fail_at(text, read->piece->line, error, "%s has no notes", read->piece->name);
    }
    for (int other = 0; other < SOUND_CHANNELS; other++) {
        if (other != first && read->channels[other].last_line &&
            !check_against_first(read, text, first, other, error)) {
            return false;
        }
    }
    return set_loop(read, text, &read->channels[first], error);
}

static bool check_piece_name(const reading *read, const text_reader *text, const char *name,
                             GError **error) {
    if (!check_name(text, name, error)) {
        return false;
    }
    for (guint i = 0; i < read->pieces->len; i++) {
        const music_piece *earlier = read->pieces->pdata[i];
        if (!g_ascii_strcasecmp(earlier->name, name)) {
            return text_fail(text, error, "%s is already defined at %s:%d", earlier->name,
                             earlier->file, earlier->line);
        }
    }
    return read->pieces->len < MAX_PIECES ||
           text_fail(text, error, "there are more than %d tunes and effects", MAX_PIECES);
}

static bool start_piece(reading *read, text_reader *text, bool is_effect, GError **error) {
    const char *name = text_word(text);
    if (!check_piece_name(read, text, name, error)) {
        return false;
    }
    music_piece *piece = g_new(music_piece, 1);
    *piece = (music_piece){.name = g_ascii_strup(name, -1),
                           .file = g_strdup(text_name(text)),
                           .line = text_line_number(text),
                           .is_effect = is_effect,
                           .is_soft = is_effect && text_accept(text, "soft"),
                           .loop = MUSIC_NO_LOOP};
    for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
        piece->voices[channel] = g_array_new(false, false, sizeof(music_step));
        read->channels[channel] = music_channel_new(&read->context, piece->voices[channel]);
    }
    g_ptr_array_add(read->pieces, piece);
    read->piece = piece;
    read->context.melody = piece->voices[0];
    read->context.tempo = MUSIC_DEFAULT_TEMPO;
    return (!text_accept(text, "tempo") ||
            text_integer(text, "tempo", MIN_TEMPO, MAX_TEMPO, &read->context.tempo, error)) &&
           text_end_of_line(text, error);
}

/* Takes "@name =" or "$name =" and gives the name, which must be new to `names`. */
static char *take_new_name(text_reader *text, GHashTable *names, GError **error) {
    const char *word = text_word(text);
    if (!check_name(text, word + 1, error)) {
        return NULL;
    }
    g_autofree char *name = g_ascii_strdown(word + 1, -1);
    if (g_hash_table_contains(names, name)) {
        text_fail(text, error, "%s is already defined", word);
        return NULL;
    }
    if (!text_accept(text, "=")) {
        text_fail(text, error, "%s must be followed by = between spaces", word);
        return NULL;
    }
    return g_steal_pointer(&name);
}

static bool define_instrument(reading *read, text_reader *text, GError **error) {
    g_autofree char *name = take_new_name(text, read->context.instruments, error);
    music_instrument *instrument = name ? music_instrument_read(text, error) : NULL;
    return instrument &&
           g_hash_table_insert(read->context.instruments, g_steal_pointer(&name), instrument);
}

static bool define_phrase(reading *read, text_reader *text, GError **error) {
    char *name = take_new_name(text, read->context.phrases, error);
    if (!name) {
        return false;
    }
    music_phrase *phrase = g_new(music_phrase, 1);
    phrase->commands = g_ascii_strdown(text_rest(text), -1);
    phrase->place = g_strdup_printf("%s:%d", text_name(text), text_line_number(text));
    return g_hash_table_insert(read->context.phrases, name, phrase);
}

static bool play_line(reading *read, text_reader *text, GError **error) {
    int channel = 0;
    if (!text_keyword(text, "channel", channel_names, &channel, error)) {
        return false;
    }
    if (read->spoiled & 1U << channel) {
        return true;
    }
    if (!read->piece) {
        read->spoiled = ALL_CHANNELS;
        return text_fail(text, error, "notes need a #tune or #effect line before them");
    }
    g_autofree char *commands = g_ascii_strdown(text_rest(text), -1);
    g_autoptr(GError) cause = NULL;
    read->channels[channel].last_line = text_line_number(text);
    if (music_channel_play(&read->channels[channel], commands, &cause)) {
        return true;
    }
    read->spoiled |= 1U << channel;
    return text_fail(text, error, "%s", cause->message);
}

static bool read_heading(reading *read, text_reader *text, GError **error) {
    static const char *const headings[] = {"#tune", "#effect", NULL};
    int is_effect = 0;
    bool started = text_keyword(text, "heading", headings, &is_effect, error) &&
                   start_piece(read, text, is_effect, error);
    read->spoiled = started ? 0 : ALL_CHANNELS;
    return started;
}

static bool read_line(reading *read, text_reader *text, GError **error) {
    switch (text_peek(text)[0]) {
    case '@':
        return define_instrument(read, text, error);
    case '$':
        return define_phrase(read, text, error);
    case '#':
        return read_heading(read, text, error);
    default:
        return play_line(read, text, error);
    }
}

static bool read_file(reading *read, text_reader *text, GError **error) {
    g_autoptr(GError) mistakes = NULL;
    g_autoptr(GError) fault = NULL;
    read->piece = NULL;
    while (text_next_line(text)) {
        if (text_peek(text)[0] == '#' && !finish_piece(read, text, &fault)) {
            mistakes_gather(&mistakes, &fault);
        }
        read_line(read, text, &fault);
        mistakes_gather(&mistakes, &fault);
    }
    finish_piece(read, text, &fault);
    mistakes_gather(&mistakes, &fault);
    return mistakes_hand_on(&mistakes, error);
}

bool music_read(GPtrArray *pieces, text_reader *common, text_reader *text, GError **error) {
    g_autoptr(GHashTable) instruments =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) phrases =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_phrase);
    reading read = {.pieces = pieces, .context = {.instruments = instruments, .phrases = phrases}};
    return (!common || read_file(&read, common, error)) && read_file(&read, text, error);
}
