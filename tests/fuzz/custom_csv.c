/* Any bytes as the table of `aim report --custom` give a message that names the file: no input of
 * this size has a row for every target. */
#include "engine/aim/kit/custom.h"
#include "tests/fuzz/fuzz.h"

#define INPUT "custom_csv/input"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_assert_true(g_file_set_contents_full(INPUT, size ? (const char *)data : "", (gssize)size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_autoptr(GError) error = NULL;
    g_assert_null(aim_custom_read_csv(INPUT, &error));
    g_assert_true(g_str_has_prefix(error->message, INPUT ":"));
    return 0;
}
