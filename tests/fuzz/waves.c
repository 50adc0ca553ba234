/* Any bytes are compiled, or refused with their place. */
#include "game/tools/waves/waves.h"
#include "tests/fuzz/fuzz.h"
#include "tests/play/toy_pack.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static asset_pack *pack;
    if (!pack || pack_size(pack) > 1000000) {
        g_clear_pointer(&pack, pack_free);
        pack = toy_pack_new();
    }
    g_autoptr(GError) error = NULL;
    asset_handle handle = 0;
    bool compiled = waves_compile_text(pack, "input", data, size, &handle, &error);
    g_assert_true(compiled ? !error && handle : strstr(error->message, "input") != NULL);
    return 0;
}
