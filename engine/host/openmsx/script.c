#include "engine/host/openmsx/script.h"

#include "engine/host/machine.h"
#include "engine/host/openmsx/parts.h"
#include "engine/host/openmsx/symbols.h"
#include "engine/text/text.h"

#include <string.h>

#define ROM_SIZE_LIMIT (4 * MEBIBYTE)
#define ROM_HEADER_SIZE 4 /* "AB" and the entry address */

static const unsigned char drive_tcl[] = {
#include "drive_tcl.inc"
    0};

/* Places in the MSX's keyboard matrix, of keys that the cartridge believes in any combination. */
static const struct {
    button_mask button;
    int row;
    int bit;
} keys[] = {
    {BUTTON_UP, 8, 5},    {BUTTON_DOWN, 8, 6},  {BUTTON_LEFT, 8, 4},  {BUTTON_RIGHT, 8, 7},
    {BUTTON_FIRE, 8, 0},  {BUTTON_BOMB, 4, 2},  {BUTTON_SLOW, 6, 0},  {BUTTON_PAUSE, 7, 4},
    {BUTTON_OWN_1, 4, 1}, {BUTTON_OWN_2, 2, 7}, {BUTTON_OWN_3, 7, 3}, {BUTTON_QUIT, 7, 2},
    {BUTTON_RETRY, 4, 7},
};

typedef struct {
    GString *text;
    GHashTable *symbols;
    const char *missing; /* the first symbol asked for and not found */
} writer;

static char *symbol_path_of(const char *rom) {
    const char *dot = strrchr(rom, '.');
    int stem = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - rom) : strlen(rom));
    return g_strdup_printf("%.*s.sym", stem, rom);
}

static unsigned address_of(writer *script, const char *name) {
    if (!script->missing && !g_hash_table_contains(script->symbols, name)) {
        script->missing = g_intern_string(name);
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(script->symbols, name));
}

/* A place is an address and a bank, which is -1 for code that is always mapped. */
static void put_place(writer *script, const char *function) {
    g_autofree char *bank = g_strconcat(function, ".bank", NULL);
    g_string_append_printf(
        script->text, " {%u %d}", address_of(script, function),
        g_hash_table_contains(script->symbols, bank) ? (int)address_of(script, bank) : -1);
}

static void set_place(writer *script, const char *variable, const char *function) {
    g_string_append_printf(script->text, "set %s", variable);
    put_place(script, function);
    g_string_append_c(script->text, '\n');
}

static void set_number(writer *script, const char *variable, unsigned value) {
    g_string_append_printf(script->text, "set %s %u\n", variable, value);
}

static void set_bytes(writer *script, const char *variable, const void *bytes, size_t size) {
    g_string_append_printf(script->text, "set %s {", variable);
    for (size_t i = 0; i < size; i++) {
        g_string_append_printf(script->text, "%02x", ((const uint8_t *)bytes)[i]);
    }
    g_string_append(script->text, "}\n");
}

static void put_part(writer *script, int part) {
    g_auto(GStrv) functions = g_strsplit(parts_at(part)->functions, " ", 0);
    for (char **function = functions; *function; function++) {
        put_place(script, *function);
        g_string_append_printf(script->text, " %d", part);
    }
}

static void put_probes(writer *script, bool by_part) {
    set_place(script, "boot_place", "game_boot");
    set_place(script, "tick_place", "msx_read_buttons");
    set_place(script, "rules_place", "game_tick");
    set_number(script, "triggers", BUTTON_TRIGGER_A | BUTTON_TRIGGER_B);
    set_place(script, "wait_place", "hw_wait_frame");
    set_place(script, "load_place", machine_game->loader ? machine_game->loader : "game_boot");
    set_number(script, "code_bank", address_of(script, "msx_code_bank"));
    set_number(script, "stack_floor", address_of(script, "msx_ram_end"));
    set_number(script, "stack_paint", SCRIPT_STACK_PAINT);
    g_string_append(script->text, "set parts {");
    for (int part = 0; by_part && part < parts_count(); part++) {
        put_part(script, part);
    }
    g_string_append(script->text, "}\n");
}

static void put_blocks(writer *script, const cartridge_options *options) {
    static const char *const devices[] = {[DEVICE_RAM] = "memory",
                                          [DEVICE_VRAM] = "VRAM",
                                          [DEVICE_VDP] = "{VDP regs}",
                                          [DEVICE_PSG] = "{PSG regs}"};
    const state_region *bullets = &machine_game->bullets;
    g_string_append(script->text, "set blocks {");
    if (bullets->size) {
        g_string_append_printf(script->text, "memory %u %u", address_of(script, bullets->name),
                               bullets->size);
    }
    for (size_t i = 0; i < options->block_count; i++) {
        const cartridge_block *block = &options->blocks[i];
        g_string_append_printf(script->text, " %s %u %zu", devices[block->device],
                               block->device == DEVICE_RAM ? address_of(script, block->name) : 0,
                               block->size);
    }
    g_string_append(script->text, "}\n");
}

static void put_replay(writer *script, const replay *recording) {
    set_number(script, "setup_address", address_of(script, machine_game->setup.name));
    set_bytes(script, "setup", recording->setup, the_words->setup_size);
    set_number(script, "high_scores_address",
               the_words->scores.count ? address_of(script, machine_game->scores.table.name) : 0);
    set_bytes(script, "high_scores", recording->high_scores,
              (size_t)recording->high_score_count * the_words->scores.entry_size);
    set_number(script, "tick_total", recording->ticks);
    g_string_append(script->text, "set keys {");
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_string_append_printf(script->text, " %u %d %d", keys[i].button, keys[i].row,
                               1 << keys[i].bit);
    }
    g_string_append(script->text, "}\nset spans {");
    for (guint i = 0; i < recording->spans->len; i++) {
        const replay_span *span = &g_array_index(recording->spans, replay_span, i);
        g_string_append_printf(script->text, " %u %u", span->end, span->buttons);
    }
    g_string_append(script->text, "}\n");
}

static bool put_header(writer *script, const char *path, GError **error) {
    g_autoptr(GBytes) rom = file_read(path, ROM_SIZE_LIMIT, error);
    if (!rom) {
        return false;
    }
    const void *bytes = g_bytes_get_data(rom, NULL);
    if (g_bytes_get_size(rom) < ROM_HEADER_SIZE || memcmp(bytes, "AB", 2) != 0) {
        return openmsx_fail(error, "%s: not an MSX cartridge", path);
    }
    set_bytes(script, "header", bytes, ROM_HEADER_SIZE);
    return true;
}

char *script_write(const cartridge_options *options, const replay *recording, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    writer script = {.text = text};
    if (!put_header(&script, options->openmsx.rom, error)) {
        return NULL;
    }
    g_autofree char *symbol_path = symbol_path_of(options->openmsx.rom);
    g_autoptr(GHashTable) symbols = symbols_load(symbol_path, error);
    if (!symbols) {
        return NULL;
    }
    script.symbols = symbols;
    set_number(&script, "visible", options->openmsx.visible);
    put_probes(&script, options->by_part);
    put_blocks(&script, options);
    put_replay(&script, recording);
    if (script.missing) {
        openmsx_fail(error, "%s: no symbol is named '%s'", symbol_path, script.missing);
        return NULL;
    }
    return g_strconcat(text->str, (const char *)drive_tcl, NULL);
}
