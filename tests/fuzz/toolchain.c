/* The readers of what the Z80 tools write: objects, Intel HEX and symbols. Each takes any bytes, or
 * refuses them by the file's name. An object's patches lie within their areas. */
#include "engine/host/openmsx/symbols.h"
#include "engine/tools/link/object.h"
#include "engine/tools/z80/z80.h"
#include "tests/fuzz/fuzz.h"

#define INPUT "toolchain-input.rel"

static void check_outcome(bool read, GError **error) {
    g_assert_true(read ? !*error : g_str_has_prefix((*error)->message, INPUT ":"));
    g_clear_error(error);
}

static void check_patches(const object *file) {
    for (guint i = 0; i < file->patches->len; i++) {
        const patch *place = &g_array_index(file->patches, patch, i);
        g_assert_cmpuint(place->offset + (place->kind == PATCH_WORD ? 2 : 1), <=,
                         place->area->size);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    GError *error = NULL;
    g_assert_true(g_file_set_contents_full(INPUT, (const char *)data, (gssize)size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    object *file = object_read("input", INPUT, &error);
    check_outcome(file, &error);
    if (file) {
        check_patches(file);
        object_free(file);
    }
    g_autoptr(GHashTable) symbols = symbols_load(INPUT, &error);
    check_outcome(symbols, &error);
    g_autoptr(z80_machine) z80 = z80_new();
    check_outcome(z80_load_ihx(z80, INPUT, &error), &error);
    check_outcome(z80_load_symbols(z80, INPUT, &error), &error);
    return 0;
}
