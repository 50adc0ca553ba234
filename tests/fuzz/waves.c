/* Any bytes are compiled, or refused with their place. */
#include "game/tools/waves/waves.h"
#include "engine/core/video.h"
#include "engine/tools/assets/scenery/scenery.h"
#include "tests/fuzz/fuzz.h"
#include "tests/play/toy_pack.h"

#include <string.h>

/* In place of the planner, which reads no text and would take nearly all of the time. */
bool scenery_compile_route(asset_pack *pack, const image *picture, const route *way,
                           const char *path, asset_handle *handle, GError **error) {
    (void)path, (void)error;
    g_assert_cmpint(route_end(way)->line, ==, picture->height - SCREEN_HEIGHT);
    *handle = pack_add(pack, &way->count, sizeof way->count);
    return true;
}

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
