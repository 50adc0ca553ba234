/* The `web` command: the installed page, with the cartridge or a mod's in place of its own. */
#include "engine/core/asset.h"
#include "engine/sdl/commands/cartridge.h"
#include "engine/sdl/commands/commands.h"
#include "engine/sdl/mods/mod.h"
#include "engine/sdl/mods/mod_rom.h"
#include "engine/text/output.h"
#include "engine/tools/link/rom.h"

#include <lzma.h>
#include <stdlib.h>
#include <string.h>

#define PAGE_SIZE_LIMIT (16 * MEBIBYTE)

/* engine/web/content.ts reads this element. */
#define CONTENT_START "<script id=\"content\""
#define CONTENT_END "</script>"

/* xz, because with gzip the page would pass a megabyte. */
static char *pack(GBytes *content) {
    gsize size = 0;
    const uint8_t *bytes = g_bytes_get_data(content, &size);
    size_t room = lzma_stream_buffer_bound(size);
    size_t used = 0;
    uint8_t *packed = g_malloc(room);
    if (lzma_easy_buffer_encode(LZMA_PRESET_DEFAULT, LZMA_CHECK_CRC32, NULL, bytes, size, packed,
                                &used, room) != LZMA_OK) {
        g_error("xz: out of memory");
    }
    char *letters = g_base64_encode(packed, used);
    g_free(packed);
    return letters;
}

/* The cartridge holds the assets, so they go in alone only where no cartridge was built. */
static char *content_element(GError **error) {
    g_autofree char *code = cartridge_default_rom();
    bool has_cartridge = g_file_test(code, G_FILE_TEST_EXISTS);
    g_autoptr(GBytes) content =
        has_cartridge ? mod_rom_join(code, error) : g_bytes_ref(mod_assets());
    if (!content) {
        return NULL;
    }
    g_autofree char *mod = mod_folder() ? mod_name_of(mod_folder()) : g_strdup("");
    g_autofree char *packed = pack(content);
    return g_markup_printf_escaped(CONTENT_START
                                   " type=\"text/plain\" data-mod=\"%s\" data-assets-at=\"%d\">%s",
                                   mod, has_cartridge ? ASSET_FIRST_BANK * BANK_SIZE : 0, packed);
}

static bool write_page(const char *source, const char *path, GError **error) {
    g_autoptr(GBytes) file = file_read(source, PAGE_SIZE_LIMIT, error);
    if (!file) {
        return false;
    }
    g_autoptr(GString) page =
        g_string_new_len(g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file));
    const char *start = strstr(page->str, CONTENT_START);
    const char *end = start ? strstr(start, CONTENT_END) : NULL;
    if (!end) {
        return file_refuse(error, source, "this is not a page of %s", the_words->title);
    }
    g_autofree char *content = content_element(error);
    if (!content || !output_claim(path, OUTPUT_HTML, error)) {
        return false;
    }
    gssize place = start - page->str;
    g_string_insert(g_string_erase(page, place, end - start), place, content);
    return file_write(path, page->str, page->len, error);
}

int command_web(int argc, const char **argv) {
    g_autofree char *name = g_strconcat(the_words->name, ".html", NULL);
    g_autofree char *installed = installed_path(name, name);
    const char *source = installed;
    const char *path = NULL;
    const char *mod = NULL;
    const cli_option options[] = {
        {"output", "FILE.html", "write it here (also -o)", &path},
        {"page", "FILE.html", "take the program from this page, not the installed one", &source},
        MOD_OPTION(&mod),
        {0}};
    cli_parse("web", argc, argv, options, NULL);
    if (!path) {
        cli_usage_error("say where to write the page with -o FILE.html");
    }
    if (source == installed && !g_file_test(installed, G_FILE_TEST_EXISTS)) {
        cli_warn("%s: this copy was built without the page; './run web' builds it", installed);
        return EXIT_FAILURE;
    }
    g_autoptr(GError) error = NULL;
    return mod_use(mod, &error) && write_page(source, path, &error) ? EXIT_SUCCESS
                                                                    : cli_fail(error);
}
