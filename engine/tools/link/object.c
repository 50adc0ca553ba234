#include "engine/tools/link/object.h"

#include <string.h>

#define FILE_LIMIT (16 * MEBIBYTE)
#define AREA_LIMIT 0x10000
#define RECORD_LIMIT 64
#define RELOCATION_BYTES 4

/* The bits of a relocation's mode. */
enum {
    MODE_BYTE = 0x01,
    MODE_SYMBOL = 0x02,
    MODE_RELATIVE = 0x04,
    MODE_WIDE = 0x08, /* a byte that the T line holds as a whole address */
    MODE_HIGH = 0x80,
    MODE_KNOWN = MODE_BYTE | MODE_SYMBOL | MODE_RELATIVE | MODE_WIDE | MODE_HIGH
};

/* A T line is an offset and bytes. The R line after it names their area and their relocations. */
typedef struct {
    uint8_t bytes[RECORD_LIMIT + RELOCATION_BYTES];
    unsigned count;
} record;

static unsigned hex(const char *word) {
    return word ? (unsigned)g_ascii_strtoull(word, NULL, 16) : 0;
}

static unsigned word_at(const record *line, unsigned index) {
    return line->bytes[index] | (unsigned)line->bytes[index + 1] << 8;
}

static bool read_record(text_reader *text, record *line, GError **error) {
    *line = (record){0};
    while (text_peek(text) && line->count < RECORD_LIMIT) {
        line->bytes[line->count++] = (uint8_t)hex(text_word(text));
    }
    return text_end_of_line(text, error);
}

static bool read_area(object *file, text_reader *text, GError **error) {
    const char *name = text_word(text);
    unsigned size = text_accept(text, "size") ? hex(text_word(text)) : G_MAXUINT;
    if (size > AREA_LIMIT) {
        return text_fail(text, error, "expected an area of at most 64 KB");
    }
    area *part = g_new(area, 1);
    *part = (area){.name = g_strdup(name), .size = size, .bytes = g_malloc0(size)};
    g_ptr_array_add(file->areas, part);
    return true;
}

static bool read_symbol(object *file, text_reader *text, GError **error) {
    const char *name = text_word(text);
    const char *value = text_word(text);
    if (!value) {
        return text_fail(text, error, "expected a symbol and its value");
    }
    symbol *label = g_new0(symbol, 1);
    label->name = g_strdup(name);
    if (g_str_has_prefix(value, "Def")) {
        label->owner = file;
        label->area = file->areas->len ? file->areas->pdata[file->areas->len - 1] : NULL;
        label->offset = hex(value + strlen("Def"));
        label->is_function = label->area && g_str_equal(label->area->name, "_CODE");
    }
    g_ptr_array_add(file->symbols, label);
    return true;
}

/* Reads the relocation at `entry` of the byte at `index`. Returns the bytes that it spans in the T
 * line, or 0 if it is not understood. */
static unsigned read_patch(const object *file, const record *relocations, unsigned entry,
                           const record *data, unsigned index, patch *result) {
    unsigned mode = relocations->bytes[entry];
    unsigned target = word_at(relocations, entry + 2);
    const GPtrArray *targets = mode & MODE_SYMBOL ? file->symbols : file->areas;
    bool is_byte = mode & MODE_BYTE;
    if (mode & ~(unsigned)MODE_KNOWN || target >= targets->len || is_byte != !!(mode & MODE_WIDE)) {
        return 0;
    }
    if (mode & MODE_SYMBOL) {
        result->symbol = targets->pdata[target];
    } else {
        result->base = targets->pdata[target];
    }
    result->addend = word_at(data, index);
    result->kind = !is_byte               ? PATCH_WORD
                   : mode & MODE_RELATIVE ? PATCH_RELATIVE
                   : mode & MODE_HIGH     ? PATCH_HIGH_BYTE
                                          : PATCH_LOW_BYTE;
    return is_byte ? file->address_bytes : 2;
}

static bool read_relocations(object *file, text_reader *text, const record *data, GError **error) {
    record relocations;
    if (!read_record(text, &relocations, error)) {
        return false;
    }
    if (word_at(&relocations, 2) >= file->areas->len) {
        return text_fail(text, error, "no such area");
    }
    area *part = file->areas->pdata[word_at(&relocations, 2)];
    unsigned offset = word_at(data, 0);
    unsigned entry = RELOCATION_BYTES;
    for (unsigned index = file->address_bytes; index < data->count;) {
        bool is_patched = entry < relocations.count && relocations.bytes[entry + 1] == index;
        patch place = {.area = part, .offset = offset};
        unsigned span = is_patched ? read_patch(file, &relocations, entry, data, index, &place) : 1;
        if (span == 0) {
            break;
        }
        offset += span == 2 ? 2 : 1;
        if (offset > part->size) {
            return text_fail(text, error, "bytes lie beyond the end of area %s", part->name);
        }
        if (is_patched) {
            g_array_append_val(file->patches, place);
            entry += RELOCATION_BYTES;
        } else {
            part->bytes[place.offset] = data->bytes[index];
        }
        index += span;
    }
    return entry >= relocations.count || text_fail(text, error, "unknown kind of relocation");
}

static bool read_line(object *file, text_reader *text, record *data, GError **error) {
    switch (text_word(text)[0]) {
    case 'A':
        return read_area(file, text, error);
    case 'S':
        return read_symbol(file, text, error);
    case 'T':
        return read_record(text, data, error);
    case 'R':
        return read_relocations(file, text, data, error);
    default:
        return true;
    }
}

static void tell_constants_from_functions(object *file, const char *path) {
    g_autofree char *stem = g_strndup(path, strlen(path) - strlen(".rel"));
    g_autofree char *assembly_path = g_strconcat(stem, ".asm", NULL);
    g_autofree char *assembly = NULL;
    if (!g_file_get_contents(assembly_path, &assembly, NULL, NULL)) {
        return;
    }
    for (guint i = 0; i < file->symbols->len; i++) {
        symbol *label = file->symbols->pdata[i];
        g_autofree char *heading = g_strdup_printf("\n; Function %s\n", label->name + 1);
        label->is_function = label->is_function && strstr(assembly, heading);
    }
}

static void free_area(void *data) {
    area *part = data;
    g_free(part->name);
    g_free(part->bytes);
    g_free(part);
}

static void free_symbol(void *data) {
    symbol *label = data;
    g_free(label->name);
    g_free(label);
}

object *object_read(const char *name, const char *path, GError **error) {
    g_autoptr(text_reader) text = text_open(path, FILE_LIMIT, TEXT_NO_COMMENTS, error);
    if (!text) {
        return NULL;
    }
    static const char *const formats[] = {"XL3", "XL4", NULL};
    int format = 0;
    if (!g_str_has_suffix(path, ".rel") || !text_next_line(text) ||
        !text_keyword(text, "format", formats, &format, NULL)) {
        text_fail(text, error, "not a .rel file in SDCC's XL3 or XL4 format");
        return NULL;
    }
    object *file = g_new0(object, 1);
    file->name = g_strdup(name);
    file->address_bytes = format == 0 ? 3 : 4;
    file->areas = g_ptr_array_new_with_free_func(free_area);
    file->symbols = g_ptr_array_new_with_free_func(free_symbol);
    file->patches = g_array_new(FALSE, FALSE, sizeof(patch));
    record data = {0};
    while (text_next_line(text)) {
        if (!read_line(file, text, &data, error)) {
            object_free(file);
            return NULL;
        }
    }
    tell_constants_from_functions(file, path);
    return file;
}

void object_free(object *file) {
    g_free(file->name);
    g_ptr_array_unref(file->areas);
    g_ptr_array_unref(file->symbols);
    g_array_unref(file->patches);
    g_free(file);
}
