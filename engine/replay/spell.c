#include "engine/replay/spell.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define LONGEST_PIECE 256
#define FIRST_YEAR 1900

int spell(text_sink out, const char *format, ...) {
    char piece[LONGEST_PIECE];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    out.put(out.to, piece);
    return length;
}

int spell_field(text_sink out, const game_field *member, const void *holder) {
    int value = field_get(member, holder);
    return member->choices ? spell(out, "%s", member->choices[value])
                           : spell(out, "%d", value + member->base);
}

static int widest_choice(const game_field *member) {
    size_t width = 0;
    for (const char *const *choice = member->choices; choice && *choice; choice++) {
        width = strlen(*choice) > width ? strlen(*choice) : width;
    }
    return (int)width;
}

void spell_score(text_sink out, const void *entry) {
    const score_words *scores = &the_words->scores;
    spell(out, "%*u %.*s", scores->digits, words_points_of(entry), scores->initials,
          (const char *)entry + scores->digits);
    int padding = 0;
    for (const game_field *detail = scores->details; detail->name; detail++) {
        spell(out, "%*s ", padding > 0 ? padding : 0, "");
        padding = widest_choice(detail) - spell_field(out, detail, entry);
    }
}

static void spell_time(text_sink out, time_t seconds) {
    struct tm parts;
    gmtime_r(&seconds, &parts);
    spell(out, "recorded %04d-%02d-%02dT%02d:%02d:%02dZ\n", parts.tm_year + FIRST_YEAR,
          parts.tm_mon + 1, parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec);
}

static void spell_result(text_sink out, const replay_result *result) {
    spell(out, "result ticks %u score %u", result->ticks, result->score);
    if (the_words->stages) {
        spell(out, " stage %s", the_words->stages[result->stage]);
    }
    spell(out, " hash %08x trail %08x\n", result->hash, result->trail);
}

void spell_head(text_sink out, const replay_head *head) {
    spell(out, "%s replay %d\n", the_words->name, REPLAY_VERSION);
    if (head->mod[0]) {
        spell(out, "mod %s\n", head->mod);
    }
    for (const game_field *member = the_words->setup; member->name; member++) {
        if (!member->optional || field_get(member, head->setup)) {
            spell(out, "%s ", member->name);
            spell_field(out, member, head->setup);
            spell(out, "\n");
        }
    }
    for (int i = 0; i < head->high_score_count; i++) {
        spell(out, "high-score ");
        spell_score(out, head->high_scores + (size_t)i * the_words->scores.entry_size);
        spell(out, "\n");
    }
    if (head->recorded) {
        spell_time(out, (time_t)head->recorded);
    }
    if (head->result) {
        spell_result(out, head->result);
    }
    spell(out, "\n");
}

void spell_span(text_sink out, uint32_t ticks, button_mask down) {
    spell(out, "%u", ticks);
    for (int bit = 0; the_words->buttons[bit].name; bit++) {
        if (down >> bit & 1) {
            out.put(out.to, " ");
            out.put(out.to, the_words->buttons[bit].name);
        }
    }
    out.put(out.to, down ? "\n" : " none\n");
}

void spell_block_head(text_sink out, uint32_t ticks, uint32_t trail, uint32_t check) {
    spell(out, "\nchips %u trail %08x check %08x\n", ticks, trail, check);
}
