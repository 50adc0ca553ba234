/* Whatever settings any bytes give can be written and read back, and a file that is accepted can be
 * amended to any other settings. */
#include "engine/host/store/settings.h"
#include "game/host/words.h"
#include "tests/fuzz/fuzz.h"

static void assert_reads_as(GString *text, const settings *expected) {
    g_autoptr(GBytes) file = g_string_free_to_bytes(text);
    g_autoptr(GError) error = NULL;
    settings read;
    settings_set_defaults(&read);
    settings_parse("output", file, &read, &error);
    g_assert_no_error(error);
    g_autoptr(GString) got = settings_format(&read);
    g_autoptr(GString) wanted = settings_format(expected);
    g_assert_cmpstr(got->str, ==, wanted->str);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    the_words = &thetawing_words;
    g_autoptr(GBytes) file = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    settings options;
    settings_set_defaults(&options);
    bool whole = settings_parse("input", file, &options, &error);
    g_assert_true(whole || g_str_has_prefix(error->message, "input:"));
    assert_reads_as(settings_format(&options), &options);
    if (whole) {
        const settings other = {.scale = 3, .scanlines = true, .keys = {{{";", ","}}}};
        assert_reads_as(settings_amend(file, &options, &other), &other);
    }
    return 0;
}
