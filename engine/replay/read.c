/* A replay's text has three parts, in order: settings, buttons, and blocks of chip writes. */
#include "engine/replay/fields.h"
#include "engine/replay/replay.h"
#include "engine/replay/syntax.h"
#include "engine/text/progress.h"

#include <stdio.h>

#define HEAD_SIZE (64 * KIBIBYTE)

/* The settings that every game has. They follow the fields of its setup. */
enum {
    LINE_MOD,
    LINE_HIGH_SCORE,
    LINE_RECORDED,
    LINE_RESULT,
    COMMON_LINE_COUNT
};

static const char *const common_names[COMMON_LINE_COUNT] = {"mod", "high-score", "recorded",
                                                            "result"};

#define SETTING_LIMIT (SETUP_FIELD_LIMIT + COMMON_LINE_COUNT)

typedef struct {
    text_reader *text;
    replay *recording;
    int field_count;
    const char *setting_names[SETTING_LIMIT + 1];
    int setting_lines[SETTING_LIMIT]; /* 0 for one not yet seen */
    uint32_t given_fields;
    const char *button_names[BUTTON_LIMIT + 1];
    const progress *work;
    uint32_t ticks_wanted;
} reading;

static void list_names(reading *in) {
    for (; the_words->setup[in->field_count].name; in->field_count++) {
        in->setting_names[in->field_count] = the_words->setup[in->field_count].name;
    }
    for (int i = 0; i < COMMON_LINE_COUNT; i++) {
        in->setting_names[in->field_count + i] = common_names[i];
    }
    for (int bit = 0; the_words->buttons[bit].name; bit++) {
        in->button_names[bit] = the_words->buttons[bit].name;
    }
}

static int line_of(const reading *in, int common_line) {
    return in->setting_lines[in->field_count + common_line];
}

static bool expect(text_reader *text, const char *label, GError **error) {
    return text_accept(text, label) || text_fail(text, error, "expected '%s'", label);
}

static bool read_count(text_reader *text, const char *label, int max, uint32_t *count,
                       GError **error) {
    int value = 0;
    bool read = expect(text, label, error) && text_integer(text, label, 0, max, &value, error);
    *count = (uint32_t)value;
    return read;
}

static bool read_checksum(text_reader *text, const char *label, uint32_t *checksum,
                          GError **error) {
    if (!expect(text, label, error)) {
        return false;
    }
    const char *word = text_word(text);
    guint64 value = 0;
    if (!word || !g_ascii_string_to_unsigned(word, 16, 0, UINT32_MAX, &value, NULL)) {
        return text_fail(text, error, "%s must be 8 hexadecimal digits", label);
    }
    *checksum = (uint32_t)value;
    return true;
}

static bool read_stage(text_reader *text, uint8_t *stage, GError **error) {
    const game_field reached = {"stage", .size = sizeof *stage, .choices = the_words->stages};
    return !the_words->stages ||
           (expect(text, "stage", error) && field_read(text, &reached, stage, error));
}

static bool read_result(text_reader *text, replay_result *result, GError **error) {
    return read_count(text, "ticks", REPLAY_TICK_LIMIT, &result->ticks, error) &&
           read_count(text, "score", score_limit(), &result->score, error) &&
           read_stage(text, &result->stage, error) &&
           read_checksum(text, "hash", &result->hash, error) &&
           read_checksum(text, "trail", &result->trail, error);
}

static bool read_time(text_reader *text, gint64 *seconds, GError **error) {
    g_autofree char *word = g_ascii_strup(text_rest(text), -1);
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(word, NULL);
    g_autoptr(GDateTime) utc = time ? g_date_time_to_utc(time) : NULL;
    if (!utc || g_date_time_to_unix(utc) < 0) {
        return text_fail(text, error, "the time must be like 2026-12-31T23:59:00Z");
    }
    *seconds = g_date_time_to_unix(utc);
    return true;
}

static bool read_mod(text_reader *text, replay *recording, GError **error) {
    size_t length = g_strlcpy(recording->mod, text_rest(text), sizeof recording->mod);
    return (length > 0 && length < sizeof recording->mod) ||
           text_fail(text, error, "a mod's name has 1 to %d bytes", REPLAY_MOD_SIZE - 1);
}

static bool read_high_score(text_reader *text, replay *recording, GError **error) {
    if (recording->high_score_count == the_words->scores.count) {
        return text_fail(text, error, "more than %d high scores", the_words->scores.count);
    }
    size_t offset = (size_t)recording->high_score_count++ * the_words->scores.entry_size;
    return score_entry_read(text, recording->high_scores + offset, error);
}

static bool read_value(reading *in, int setting, GError **error) {
    replay *recording = in->recording;
    switch (setting - in->field_count) {
    case LINE_MOD:
        return read_mod(in->text, recording, error);
    case LINE_HIGH_SCORE:
        return read_high_score(in->text, recording, error);
    case LINE_RECORDED:
        return read_time(in->text, &recording->recorded, error);
    case LINE_RESULT:
        recording->has_result = true;
        return read_result(in->text, &recording->result, error);
    default:
        in->given_fields |= 1U << setting;
        return field_read(in->text, &the_words->setup[setting], recording->setup, error);
    }
}

static bool read_setting(reading *in, GError **error) {
    int setting = 0;
    if (!text_keyword(in->text, "setting", in->setting_names, &setting, error)) {
        return false;
    }
    if (in->setting_lines[setting] && setting != in->field_count + LINE_HIGH_SCORE) {
        return text_fail(in->text, error, "%s was already set on line %d",
                         in->setting_names[setting], in->setting_lines[setting]);
    }
    in->setting_lines[setting] = text_line_number(in->text);
    return read_value(in, setting, error) && text_end_of_line(in->text, error);
}

static bool at_word(text_reader *text, const char *keyword) {
    const char *word = text_peek(text);
    return word && g_ascii_strcasecmp(word, keyword) == 0;
}

static bool at_number(text_reader *text) {
    const char *word = text_peek(text);
    return word && (g_ascii_isdigit(word[0]) || word[0] == '-' || word[0] == '+');
}

/* Puts each score in its table. A recording from when there was one table has the lines of one, and
 * the places that they leave hold no points. */
static bool sort_high_scores(reading *in, GError **error) {
    const score_words *scores = &the_words->scores;
    replay *recording = in->recording;
    int places = words_score_places();
    int line = line_of(in, LINE_HIGH_SCORE);
    if (recording->high_score_count != scores->count && recording->high_score_count != places) {
        return text_fail_at(in->text, line, error, "%d high scores; give all %d or none",
                            recording->high_score_count, scores->count);
    }
    uint8_t sorted[sizeof recording->high_scores] = {0};
    for (int i = 0; scores->table && i < scores->count; i++) {
        uint8_t *entry = sorted + (size_t)i * scores->entry_size;
        memset(entry + scores->digits, '-', (size_t)scores->initials);
        field_set(scores->table, entry, i / places);
    }
    int filled[SCORE_COUNT_LIMIT] = {0};
    for (int i = 0; i < recording->high_score_count; i++) {
        const uint8_t *entry = recording->high_scores + (size_t)i * scores->entry_size;
        int table = words_table_of(entry);
        if (filled[table] == places) {
            return text_fail_at(in->text, line, error, "more than %d high scores in one table",
                                places);
        }
        memcpy(sorted + (size_t)(table * places + filled[table]++) * scores->entry_size, entry,
               scores->entry_size);
    }
    memcpy(recording->high_scores, sorted, sizeof sorted);
    recording->high_score_count = scores->count;
    return true;
}

static bool read_settings(reading *in, GError **error) {
    if (!text_format_line(in->text, the_words->name, the_words->title, "replay", REPLAY_VERSION,
                          error)) {
        return false;
    }
    while (text_next_line(in->text) && !at_number(in->text)) {
        if (!read_setting(in, error)) {
            return false;
        }
    }
    words_complete_setup(in->recording->setup, in->given_fields);
    return !in->recording->high_score_count || sort_high_scores(in, error);
}

static bool read_span(reading *in, GError **error) {
    text_reader *text = in->text;
    replay *recording = in->recording;
    int ticks = 0;
    if (!at_number(text)) {
        g_autofree char *quoted = text_quote(text_peek(text));
        return text_fail(text, error,
                         "expected a number of ticks, not %s; settings go above the buttons",
                         quoted);
    }
    if (!text_integer(text, "the number of ticks", 1, REPLAY_TICK_LIMIT, &ticks, error)) {
        return false;
    }
    if (recording->ticks + (uint32_t)ticks > REPLAY_TICK_LIMIT) {
        return text_fail(text, error, "longer than the limit of %d ticks", REPLAY_TICK_LIMIT);
    }
    button_mask down = 0;
    bool none = text_accept(text, "none");
    while (!none && text_peek(text)) {
        int bit = 0;
        if (!text_keyword(text, "button", in->button_names, &bit, error)) {
            return false;
        }
        down |= (button_mask)(1U << bit);
    }
    replay_append(recording, down, (uint32_t)ticks);
    return text_end_of_line(text, error);
}

static bool report(const reading *in, GError **error) {
    return progress_at(in->work, text_size_read(in->text), error);
}

static bool read_spans(reading *in, GError **error) {
    const replay *recording = in->recording;
    for (; text_peek(in->text) && !at_word(in->text, "chips"); text_next_line(in->text)) {
        if (!report(in, error) || !read_span(in, error)) {
            return false;
        }
    }
    return !recording->has_result || recording->ticks == recording->result.ticks ||
           text_fail_at(in->text, line_of(in, LINE_RESULT), error,
                        "the result is of %u ticks but the buttons last %u: the file was cut short "
                        "or edited; delete this line to play the buttons as they are",
                        recording->result.ticks, recording->ticks);
}

/* Base64 comes in fours, so none of its lines can be the word that begins the next block. */
static GBytes *read_base64(text_reader *text) {
    g_autoptr(GString) digits = g_string_new(NULL);
    while (text_next_line(text) && !at_word(text, "chips")) {
        g_string_append(digits, text_rest(text));
    }
    gsize size = 0;
    guchar *bytes = g_base64_decode(digits->str, &size);
    return g_bytes_new_take(bytes, size);
}

static bool read_block(text_reader *text, replay *recording, GError **error) {
    int line = text_line_number(text);
    int ticks = 0;
    uint32_t trail = 0;
    uint32_t checksum = 0;
    if (!expect(text, "chips", error) ||
        !text_integer(text, "the block's ticks", 1, REPLAY_BLOCK_TICK_LIMIT, &ticks, error) ||
        !read_checksum(text, "trail", &trail, error) ||
        !read_checksum(text, "check", &checksum, error) || !text_end_of_line(text, error)) {
        return false;
    }
    GBytes *packed = read_base64(text);
    replay_append_block(recording, (uint32_t)ticks, trail, packed);
    return block_checksum(packed) == checksum ||
           text_fail_at(text, line, error, "this block of stored picture and sound is damaged");
}

static bool read_blocks(reading *in, GError **error) {
    text_reader *text = in->text;
    replay *recording = in->recording;
    uint32_t stored = 0;
    while (text_peek(text) && stored <= recording->ticks) {
        if (!report(in, error) || !read_block(text, recording, error)) {
            return false;
        }
        stored = replay_block_start(recording, recording->blocks->len);
        if (stored >= in->ticks_wanted && stored < recording->ticks) {
            return true;
        }
    }
    return stored == 0 || stored == recording->ticks ||
           text_fail(text, error, "the stored picture and sound last %u ticks, the buttons %u",
                     stored, recording->ticks);
}

/* The buttons alone may still give the result, so damage here does not condemn the file. */
static bool read_blocks_or_damage(reading *in, GError **error) {
    g_autoptr(GError) damage = NULL;
    if (read_blocks(in, &damage)) {
        return true;
    }
    if (damage->domain == PROGRESS_ERROR) {
        g_propagate_error(error, g_steal_pointer(&damage));
        return false;
    }
    g_array_set_size(in->recording->blocks, 0);
    in->recording->damage = g_strdup(damage->message);
    return true;
}

static bool read_body(reading *in, GError **error) {
    return read_spans(in, error) &&
           (!in->recording->has_result || read_blocks_or_damage(in, error));
}

static replay *read_replay(text_reader *text, bool head_only, uint32_t ticks_wanted,
                           GError **error) {
    if (!text) {
        return NULL;
    }
    g_autoptr(replay) recording = replay_new(NULL);
    g_auto(progress) work = {"Reading the replay", text_size(text)};
    reading in = {
        .text = text, .recording = recording, .work = &work, .ticks_wanted = ticks_wanted};
    list_names(&in);
    bool read = read_settings(&in, error) && (head_only || read_body(&in, error));
    return read ? g_steal_pointer(&recording) : NULL;
}

replay *replay_parse(const char *name, const void *bytes, size_t size, GError **error) {
    g_autoptr(text_reader) text = text_from_memory(name, bytes, size, TEXT_HASH_COMMENTS, error);
    return read_replay(text, false, REPLAY_TICK_LIMIT, error);
}

replay *replay_load_until(const char *path, uint32_t ticks, GError **error) {
    g_autoptr(text_reader) text = text_open(path, REPLAY_SIZE_LIMIT, TEXT_HASH_COMMENTS, error);
    return read_replay(text, false, ticks, error);
}

replay *replay_load(const char *path, GError **error) {
    return replay_load_until(path, REPLAY_TICK_LIMIT, error);
}

replay *replay_load_head(const char *path, GError **error) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        file_fail(path, error);
        return NULL;
    }
    g_autofree char *head = g_malloc(HEAD_SIZE);
    size_t size = fread(head, 1, HEAD_SIZE, stream);
    bool read = !ferror(stream) || file_fail(path, error);
    fclose(stream);
    g_autoptr(text_reader) text =
        /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not see the automatic clean-up */
        read ? text_from_memory(path, head, size, TEXT_HASH_COMMENTS, error) : NULL;
    return read_replay(text, true, 0, error);
}
