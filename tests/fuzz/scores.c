/* Whatever scores any bytes give are in order, and can be written and read back. */
#include "engine/host/store/scores.h"
#include "game/host/words.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    the_words = &thetawing_words;
    g_autoptr(GBytes) file = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    score_list first = {0};
    g_assert_true(scores_parse("input", file, &first, &error) ||
                  g_str_has_prefix(error->message, "input:"));
    for (int i = 1; i < first.count; i++) {
        g_assert_cmpuint(words_points_of(first.scores[i - 1].entry), >=,
                         words_points_of(first.scores[i].entry));
    }
    g_autoptr(GBytes) written = g_string_free_to_bytes(scores_format(&first));
    score_list second = {0};
    g_assert_true(scores_parse("output", written, &second, NULL));
    g_assert_true(memcmp(&first, &second, sizeof first) == 0);
    return 0;
}
