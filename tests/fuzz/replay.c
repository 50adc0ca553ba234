/* Any bytes are refused with a place, or make a replay whose own text reads back the same. */
#include "engine/replay/replay.h"
#include "game/host/words.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    the_words = &thetawing_words;
    g_autoptr(GError) error = NULL;
    g_autoptr(replay) first = replay_parse("input", data, size, &error);
    if (!first) {
        g_assert_true(g_str_has_prefix(error->message, "input:"));
        return 0;
    }
    g_autoptr(GString) text = replay_format(first);
    g_autoptr(replay) second = replay_parse("output", text->str, text->len, &error);
    g_assert_no_error(error);
    g_assert_null(second->damage);
    g_autoptr(GString) again = replay_format(second);
    g_assert_true(g_string_equal(text, again));
    g_assert_cmpuint(replay_buttons(first, first->ticks / 2), ==,
                     replay_buttons(second, first->ticks / 2));
    return 0;
}
