#include "game/tools/assets/words.h"

#include "engine/core/text.h"
#include "engine/tools/assets/mistakes.h"
#include "game/screens/card_format.h"

#include <string.h>

static bool in_font(gunichar letter) {
    return letter >= TEXT_FIRST_CHARACTER && letter < TEXT_FIRST_CHARACTER + TEXT_CHARACTERS;
}

/* Word processors curl quotes and lengthen dashes unasked. */
static gunichar plain_capital(gunichar letter) {
    switch (g_unichar_type(letter)) {
    case G_UNICODE_DASH_PUNCTUATION:
        return '-';
    case G_UNICODE_INITIAL_PUNCTUATION:
    case G_UNICODE_FINAL_PUNCTUATION:
        return letter == 0x2018 || letter == 0x2019 ? '\'' : '"';
    default:
        return letter == '\t' ? ' ' : g_unichar_toupper(letter);
    }
}

bool words_read(text_reader *text, char *line, size_t limit, GError **error) {
    const char *words = text_rest(text);
    if (!g_utf8_validate(words, -1, NULL)) {
        return text_fail(text, error, "this is not UTF-8; save the file as UTF-8");
    }
    size_t length = (size_t)g_utf8_strlen(words, -1);
    if (length > limit) {
        return text_fail(text, error, "%zu letters; there is room for %zu", length, limit);
    }
    memset(line, 0, limit + 1);
    for (; *words; words = g_utf8_next_char(words)) {
        gunichar letter = plain_capital(g_utf8_get_char(words));
        if (!in_font(letter)) {
            g_autofree char *typed = g_utf8_substring(words, 0, 1);
            g_autofree char *quoted = text_quote(typed);
            return text_fail(text, error, "the font has no %s", quoted);
        }
        *line++ = (char)letter;
    }
    return true;
}

void words_from_name(const char *name, char *line, size_t limit) {
    memset(line, 0, limit + 1);
    for (size_t i = 0; i < limit && name[i]; i++) {
        line[i] = g_ascii_isalnum(name[i]) ? g_ascii_toupper(name[i]) : ' ';
    }
}

static int round_up_to_page(int lines) {
    return (lines + STORY_PAGE_LINES - 1) / STORY_PAGE_LINES * STORY_PAGE_LINES;
}

bool ending_compile(asset_pack *pack, const char *path, asset_handle *handle, GError **error) {
    g_autoptr(text_reader) text = text_open(path, WORDS_FILE_LIMIT, TEXT_NO_COMMENTS, error);
    if (!text) {
        return false;
    }
    g_autoptr(GError) mistakes = NULL;
    ending_story story = {.lines = {"- THE END -"}};
    for (int count = 0, previous = 0; text_next_line(text); previous = text_line_number(text)) {
        g_autoptr(GError) fault = NULL;
        bool after_blank_line = text_line_number(text) > previous + 1;
        count = after_blank_line ? round_up_to_page(count) : count;
        if (count == STORY_LINE_LIMIT) {
            text_fail(text, &fault, "more than %d pages", STORY_LINE_LIMIT / STORY_PAGE_LINES);
            mistakes_gather(&mistakes, &fault);
            break;
        }
        story.last_line = (uint8_t)count;
        words_read(text, story.lines[count++], LINE_LETTERS, &fault);
        mistakes_gather(&mistakes, &fault);
    }
    size_t lines = (size_t)round_up_to_page(story.last_line + 1);
    *handle = pack_add(pack, &story, offsetof(ending_story, lines) + lines * sizeof(screen_line));
    return mistakes_hand_on(&mistakes, error);
}
