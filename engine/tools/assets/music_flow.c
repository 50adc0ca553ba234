/* The order in which a line's commands are played: repeats and phrases. */
#include "engine/tools/assets/music_channel.h"

#define MAX_DEPTH 16
#define MAX_REPEATS 99
#define MAX_COMMANDS 200000

typedef struct {
    const music_phrase *phrase; /* NULL for a repeat */
    const char *resume;         /* after a phrase's call, or at the start of a repeat */
    music_style style;
    int passes_played;
} level;

typedef struct {
    music_channel *channel;
    const char *cursor;
    level levels[MAX_DEPTH];
    int depth;
} flow;

static bool enter(flow *at, const music_phrase *phrase, GError **error) {
    if (at->depth == MAX_DEPTH) {
        return music_fail(error, "repeats and phrases nest more than %d deep", MAX_DEPTH);
    }
    at->levels[at->depth++] = (level){phrase, at->cursor, at->channel->style, 0};
    return true;
}

static bool close_repeat(flow *at, GError **error) {
    if (!at->depth || at->levels[at->depth - 1].phrase) {
        return music_fail(error, "] has no [ before it");
    }
    int passes = 2;
    if (g_ascii_isdigit(*at->cursor) &&
        !music_take_number(&at->cursor, "repeat count", 1, MAX_REPEATS, &passes, error)) {
        return false;
    }
    level *repeat = &at->levels[at->depth - 1];
    if (++repeat->passes_played < passes) {
        at->cursor = repeat->resume;
        at->channel->style.octave = repeat->style.octave;
    } else {
        at->depth--;
    }
    return true;
}

/* "(a)" moves c up to a; "(<a)" down to it. */
static bool take_root(flow *at, int *semitones, GError **error) {
    if (*at->cursor != '(') {
        return true;
    }
    at->cursor++;
    int octave = (*at->cursor == '>') - (*at->cursor == '<');
    at->cursor += ABS(octave);
    if (!music_take_semitone(&at->cursor, semitones) || *at->cursor != ')') {
        return music_fail(error, "a phrase's root is one note in brackets, such as (f+) or (<a)");
    }
    at->cursor++;
    *semitones += octave * MUSIC_SEMITONES;
    return true;
}

static bool call_phrase(flow *at, GError **error) {
    const music_phrase *phrase =
        music_take_name(&at->cursor, at->channel->context->phrases, "phrase", error);
    int semitones = 0;
    if (!phrase || !take_root(at, &semitones, error) || !enter(at, phrase, error)) {
        return false;
    }
    at->channel->style.transposition += semitones;
    at->cursor = phrase->commands;
    return true;
}

static bool leave_phrase(flow *at, GError **error) {
    const level *call = &at->levels[at->depth - 1];
    if (!call->phrase) {
        return music_fail(error, "[ has no ] on its line");
    }
    at->channel->style = call->style;
    at->cursor = call->resume;
    at->depth--;
    return true;
}

static bool play_next(flow *at, GError **error) {
    if (++at->channel->context->commands_played > MAX_COMMANDS) {
        return music_fail(error, "the file plays more than %d commands", MAX_COMMANDS);
    }
    switch (*at->cursor) {
    case '\0':
        return leave_phrase(at, error);
    case ' ':
    case '\t':
        at->cursor++;
        return true;
    case '[':
        at->cursor++;
        return enter(at, NULL, error);
    case ']':
        at->cursor++;
        return close_repeat(at, error);
    case '$':
        at->cursor++;
        return call_phrase(at, error);
    default:
        return music_channel_command(at->channel, &at->cursor, error);
    }
}

static void name_innermost_phrase(const flow *at, GError **error) {
    for (int depth = at->depth; depth--;) {
        if (at->levels[depth].phrase) {
            g_prefix_error(error, "in the phrase at %s: ", at->levels[depth].phrase->place);
            return;
        }
    }
}

bool music_channel_play(music_channel *channel, const char *commands, GError **error) {
    flow at = {.channel = channel, .cursor = commands};
    while (*at.cursor || at.depth) {
        if (!play_next(&at, error)) {
            name_innermost_phrase(&at, error);
            return false;
        }
    }
    return true;
}
