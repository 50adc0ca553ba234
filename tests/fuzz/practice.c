/* Whatever practice records any bytes give can be written, and read back the same. */
#include "engine/host/store/practice.h"
#include "game/host/words.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    the_words = &thetawing_words;
    g_autoptr(GBytes) file = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GTree) first = practice_new();
    g_assert_true(practice_parse("input", file, first, &error) ||
                  g_str_has_prefix(error->message, "input:"));
    g_autoptr(GBytes) written = g_string_free_to_bytes(practice_format(first));
    g_autoptr(GTree) second = practice_new();
    g_assert_true(practice_parse("output", written, second, NULL));
    g_autoptr(GBytes) again = g_string_free_to_bytes(practice_format(second));
    g_assert_true(g_bytes_equal(written, again));
    return 0;
}
