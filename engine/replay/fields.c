#include "engine/replay/fields.h"

bool field_read(text_reader *text, const game_field *member, void *holder, GError **error) {
    const char *noun = member->noun ? member->noun : member->name;
    int value = 0;
    if (member->choices ? !text_keyword(text, noun, member->choices, &value, error)
                        : !text_integer(text, noun, member->min, member->max, &value, error)) {
        return false;
    }
    field_set(member, holder, value - member->base);
    return true;
}

static void append_text(void *string, const char *text) {
    g_string_append(string, text);
}

text_sink string_sink(GString *out) {
    return (text_sink){append_text, out};
}

int score_limit(void) {
    int limit = 0;
    for (int i = 0; i < the_words->scores.digits; i++) {
        limit = limit * 10 + 9;
    }
    return limit ? limit : G_MAXINT;
}

static bool is_initial(char letter) {
    return g_ascii_isalnum(letter) || letter == '.' || letter == '-';
}

static bool read_initials(text_reader *text, char *initials, GError **error) {
    int length = the_words->scores.initials;
    const char *word = text_word(text);
    bool valid = word && strlen(word) == (size_t)length;
    for (int i = 0; valid && i < length; i++) {
        valid = is_initial(word[i]);
        initials[i] = g_ascii_toupper(word[i]);
    }
    return valid || text_fail(text, error, "initials must be %d of A-Z, 0-9, '.' and '-'", length);
}

static bool is_left_out(text_reader *text, const game_field *detail) {
    const char *word = text_peek(text);
    for (const char *const *choice = detail->choices; word && choice && *choice; choice++) {
        if (g_ascii_strcasecmp(word, *choice) == 0) {
            return false;
        }
    }
    return detail->optional;
}

bool score_entry_read(text_reader *text, void *entry, GError **error) {
    const score_words *scores = &the_words->scores;
    int points = 0;
    if (!text_integer(text, "the score", 0, score_limit(), &points, error) ||
        !read_initials(text, (char *)entry + scores->digits, error)) {
        return false;
    }
    for (int i = scores->digits - 1; i >= 0; i--, points /= 10) {
        ((uint8_t *)entry)[i] = (uint8_t)(points % 10);
    }
    for (const game_field *detail = scores->details; detail->name; detail++) {
        if (!is_left_out(text, detail) && !field_read(text, detail, entry, error)) {
            return false;
        }
    }
    return true;
}
