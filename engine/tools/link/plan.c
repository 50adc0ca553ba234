#include "engine/tools/link/link.h"

enum {
    LINE_CODE,
    LINE_PAGED,
    LINE_DATA,
    LINE_LIBRARY
};

static bool read_code(program *linked, text_reader *text, bool has_paged_ram, GError **error) {
    int bank = FIXED;
    if (!text_accept(text, "fixed") &&
        !text_integer(text, "code bank", FIRST_CODE_BANK, CODE_BANK_END - 1, &bank, error)) {
        return false;
    }
    const char *name = text_word(text);
    object *file = object_read(name, text_rest(text), error);
    if (!file) {
        return false;
    }
    file->bank = bank;
    file->has_paged_ram = has_paged_ram;
    g_ptr_array_add(linked->objects, file);
    return true;
}

static bool read_data(program *linked, text_reader *text, GError **error) {
    int bank = 0;
    if (!text_integer(text, "data bank", CODE_BANK_END, DATA_BANK_END - 1, &bank, error)) {
        return false;
    }
    const char *name = text_word(text);
    GBytes *bytes = file_read(text_rest(text), 16 * MEBIBYTE, error);
    if (!bytes) {
        return false;
    }
    blob *data = g_new(blob, 1);
    *data = (blob){.name = g_strdup(name), .bank = bank, .bytes = bytes};
    g_ptr_array_add(linked->blobs, data);
    return true;
}

static bool read_library(program *linked, const char *folder, GError **error) {
    g_autoptr(GDir) members = g_dir_open(folder, 0, error);
    if (!members) {
        return false;
    }
    for (const char *name; (name = g_dir_read_name(members));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        object *file = object_read(name, path, error);
        if (!file) {
            return false;
        }
        g_ptr_array_add(linked->library, file);
    }
    return true;
}

static bool read_line(program *linked, text_reader *text, GError **error) {
    static const char *const kinds[] = {"code", "paged", "data", "library", NULL};
    int kind = 0;
    if (!text_keyword(text, "kind of line", kinds, &kind, error)) {
        return false;
    }
    switch (kind) {
    case LINE_DATA:
        return read_data(linked, text, error);
    case LINE_LIBRARY:
        return read_library(linked, text_rest(text), error);
    default:
        return read_code(linked, text, kind == LINE_PAGED, error);
    }
}

static void free_object(void *file) {
    object_free(file);
}

static void free_blob(void *pointer) {
    blob *data = pointer;
    g_free(data->name);
    g_bytes_unref(data->bytes);
    g_free(data);
}

program *program_read_plan(const char *path, GError **error) {
    g_autoptr(text_reader) text = text_open(path, MEBIBYTE, TEXT_NO_COMMENTS, error);
    if (!text) {
        return NULL;
    }
    g_autoptr(program) linked = g_new0(program, 1);
    linked->objects = g_ptr_array_new_with_free_func(free_object);
    linked->library = g_ptr_array_new_with_free_func(free_object);
    linked->blobs = g_ptr_array_new_with_free_func(free_blob);
    linked->symbols = g_hash_table_new(g_str_hash, g_str_equal);
    linked->thunked = g_ptr_array_new();
    linked->ram_end.name = g_strdup("_msx_ram_end");
    g_hash_table_insert(linked->symbols, linked->ram_end.name, &linked->ram_end);
    while (text_next_line(text)) {
        if (!read_line(linked, text, error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&linked);
}

void program_free(program *linked) {
    g_ptr_array_unref(linked->objects);
    g_ptr_array_unref(linked->library);
    g_ptr_array_unref(linked->blobs);
    g_hash_table_unref(linked->symbols);
    g_ptr_array_unref(linked->thunked);
    g_free(linked->ram_end.name);
    g_free(linked);
}
