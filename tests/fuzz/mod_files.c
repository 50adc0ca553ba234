/* Any bytes as a card, an ending, the list of stages, a sky, a PNG or the name of a tileset's file
 * give a result or a message. The rest of the game's content is left out, to keep each try short.
 */
#include "engine/text/file.h"
#include "engine/tools/assets/png.h"
#include "engine/tools/assets/sky.h"
#include "game/stages.h"
#include "game/tools/assets/card.h"
#include "game/tools/assets/stage_order.h"
#include "game/tools/assets/words.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

#define INPUT "mod_files/mod/input"

static const char *supply_picture(void *pack, const char *kind, const char *name,
                                  asset_handle *handle) {
    (void)kind;
    const uint8_t header[] = {(uint8_t)name[0], (uint8_t)strlen(name), 1};
    *handle = pack_add(pack, header, sizeof header);
    return INPUT;
}

static void check(bool compiled, GError **error) {
    g_assert_true(compiled ? !*error : g_str_has_prefix((*error)->message, INPUT ":"));
    g_clear_error(error);
}

static source_file *find_waves(void *file, const char *name) {
    return strlen(name) % 4 ? file : NULL;
}

static void check_stage_order(void) {
    source_file file = {0};
    GError *mistakes = NULL;
    GError *error = NULL;
    g_autoptr(GPtrArray) order = stage_order_read(INPUT, find_waves, &file, &mistakes, &error);
    g_assert_true(!order || (order->len <= STAGE_LIMIT && (order->len > 0 || mistakes)));
    check(order != NULL, &error);
    check(!mistakes, &mistakes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static asset_pack *pack;
    if (!pack || pack_size(pack) > MEBIBYTE) {
        g_clear_pointer(&pack, pack_free);
        pack = pack_new();
        pack_set_supplier(pack, supply_picture, pack);
    }
    g_mkdir_with_parents("mod_files/mod", 0700);
    g_assert_true(g_file_set_contents_full(INPUT, size ? (const char *)data : "", (gssize)size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    GError *error = NULL;
    stage_entry entry = {0};
    check(card_compile(pack, INPUT, "fuzz", 0, &entry, &error), &error);
    pack_finish_locals(pack, INPUT, &entry.locals, NULL);
    check(ending_compile(pack, INPUT, &entry.card, &error), &error);
    check(sky_compile(pack, INPUT, &entry.card, &error), &error);
    check_stage_order();

    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GBytes) bare = png_bare(INPUT, bytes, MEBIBYTE, &error);
    check(bare != NULL, &error);

    g_autoptr(asset_sources) sources = sources_open("mod_files/mod", NULL, &error);
    g_autofree char *name = g_strndup(size ? (const char *)data : "", size);
    g_autofree char *found = sources_beside(sources, INPUT, name, NULL);
    g_assert_true(!found || strcmp(found, INPUT) == 0);
    return 0;
}
