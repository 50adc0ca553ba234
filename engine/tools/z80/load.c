/* ROMs, Intel HEX and symbols. */
#include "engine/tools/z80/machine.h"

#include <string.h>

enum {
    IHX_SIZE,
    IHX_ADDRESS_HIGH,
    IHX_ADDRESS_LOW,
    IHX_TYPE,
    IHX_DATA
};
#define IHX_FRAME (IHX_DATA + 1) /* the bytes of a record that are not data */
#define IHX_TYPE_DATA 0

static char **read_lines(const char *path, GError **error) {
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, error) ? g_strsplit(text, "\n", -1) : NULL;
}

void z80_insert_rom(z80_machine *z80, const void *bytes, size_t size) {
    g_free(z80->rom);
    z80->rom_banks = (size + Z80_BANK_SIZE - 1) / Z80_BANK_SIZE;
    z80->rom = memcpy(g_malloc0(z80->rom_banks * Z80_BANK_SIZE), bytes, size);
    for (int bank = 0; bank < (Z80_ROM_END - Z80_ROM_START) / Z80_BANK_SIZE; bank++) {
        z80_map_bank(z80, (uint16_t)(Z80_ROM_START + bank * Z80_BANK_SIZE), (uint8_t)bank);
    }
}

bool z80_load_rom(z80_machine *z80, const char *path, GError **error) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &bytes, &size, error)) {
        return false;
    }
    if (size == 0 || size % Z80_BANK_SIZE != 0) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s: not a whole number of 8 KB banks",
                    path);
        return false;
    }
    z80_insert_rom(z80, bytes, size);
    return true;
}

static bool load_record(z80_machine *z80, const char *line) {
    uint8_t record[IHX_FRAME + UINT8_MAX] = {0};
    size_t size = 0;
    uint8_t sum = 0;
    const char *digits = line + 1;
    for (; size < sizeof record && g_ascii_isxdigit(digits[0]) && g_ascii_isxdigit(digits[1]);
         digits += 2) {
        record[size] =
            (uint8_t)(g_ascii_xdigit_value(digits[0]) * 16 + g_ascii_xdigit_value(digits[1]));
        sum = (uint8_t)(sum + record[size++]);
    }
    if (line[0] != ':' || size != record[IHX_SIZE] + (size_t)IHX_FRAME || sum != 0) {
        return false;
    }
    if (record[IHX_TYPE] == IHX_TYPE_DATA) {
        size_t address = (size_t)record[IHX_ADDRESS_HIGH] << 8 | record[IHX_ADDRESS_LOW];
        memcpy(z80->ram + address, record + IHX_DATA,
               MIN(record[IHX_SIZE], Z80_MEMORY_SIZE - address));
    }
    return true;
}

bool z80_load_ihx(z80_machine *z80, const char *path, GError **error) {
    g_auto(GStrv) lines = read_lines(path, error);
    for (size_t i = 0; lines != NULL && lines[i] != NULL; i++) {
        if (*g_strstrip(lines[i]) != '\0' && !load_record(z80, lines[i])) {
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s:%zu: not an Intel HEX record",
                        path, i + 1);
            return false;
        }
    }
    return lines != NULL;
}

static void load_symbol(z80_machine *z80, const char *line) {
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    if (g_strv_length(words) != 3) {
        return;
    }
    gpointer value = GUINT_TO_POINTER(g_ascii_strtoull(words[2], NULL, 16)); /* NOLINT */
    if (strcmp(words[0], "DEF") == 0) {
        g_hash_table_insert(z80->symbols, g_strdup(words[1] + (words[1][0] == '_')), value);
    } else if (g_str_has_suffix(words[0], ":") && strcmp(words[1], "equ") == 0) {
        g_hash_table_insert(z80->symbols, g_strndup(words[0], strlen(words[0]) - 1), value);
    }
}

bool z80_load_symbols(z80_machine *z80, const char *path, GError **error) {
    g_auto(GStrv) lines = read_lines(path, error);
    for (size_t i = 0; lines != NULL && lines[i] != NULL; i++) {
        load_symbol(z80, g_strstrip(lines[i]));
    }
    return lines != NULL;
}

bool z80_has_symbol(const z80_machine *z80, const char *name) {
    return g_hash_table_contains(z80->symbols, name);
}

uint16_t z80_symbol(const z80_machine *z80, const char *name) {
    if (!z80_has_symbol(z80, name)) {
        g_error("no Z80 symbol is named '%s'", name);
    }
    return (uint16_t)GPOINTER_TO_UINT(g_hash_table_lookup(z80->symbols, name));
}

uint16_t z80_map_symbol(z80_machine *z80, const char *name) {
    uint16_t address = z80_symbol(z80, name);
    g_autofree char *bank = g_strconcat(name, ".bank", NULL);
    if (z80_has_symbol(z80, bank)) {
        z80_map_bank(z80, address, (uint8_t)z80_symbol(z80, bank));
    }
    return address;
}
