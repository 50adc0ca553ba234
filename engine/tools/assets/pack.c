#include "engine/tools/assets/pack.h"

#include "engine/core/hardware.h"
#include "engine/text/file.h"

#include <string.h>

enum {
    MAPPER_BANKS = 256,
    PACK_BANKS = MAPPER_BANKS - ASSET_FIRST_BANK,
    ID_LIMIT = 256,
    DIRECTORY_SIZE = ID_LIMIT * sizeof(asset_handle)
};

struct asset_pack {
    uint8_t banks[PACK_BANKS][HW_BANK_SIZE];
    size_t used[PACK_BANKS];
    bool overflowed;
    GHashTable *blocks; /* GBytes to handle */
    GPtrArray *names;   /* by id */
    asset_handle handles[ID_LIMIT];
};

asset_pack *pack_new(void) {
    asset_pack *pack = g_new0(asset_pack, 1);
    pack->used[0] = DIRECTORY_SIZE;
    pack->blocks =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    pack->names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(pack->names, g_strdup("ASSET_NONE"));
    return pack;
}

void pack_free(asset_pack *pack) {
    g_hash_table_unref(pack->blocks);
    g_ptr_array_unref(pack->names);
    g_free(pack);
}

static asset_handle handle_at(size_t bank, size_t offset) {
    return (asset_handle)((ASSET_FIRST_BANK + bank) << 8 | offset / ASSET_ALIGNMENT);
}

/* The first bank with room, so that small blocks fill the gaps that large ones leave. */
static size_t find_bank(const asset_pack *pack, size_t size) {
    size_t bank = 0;
    while (bank < PACK_BANKS && pack->used[bank] + size > HW_BANK_SIZE) {
        bank++;
    }
    return bank;
}

asset_handle pack_next_handle(const asset_pack *pack, size_t size) {
    size_t bank = find_bank(pack, size);
    return bank < PACK_BANKS ? handle_at(bank, pack->used[bank]) : handle_at(0, 0);
}

static asset_handle place(asset_pack *pack, const void *bytes, size_t size) {
    asset_handle handle = pack_next_handle(pack, size);
    size_t bank = find_bank(pack, size);
    if (bank == PACK_BANKS) {
        pack->overflowed = true;
    } else {
        memcpy(&pack->banks[bank][pack->used[bank]], bytes, size);
        pack->used[bank] += (size + ASSET_ALIGNMENT - 1) / ASSET_ALIGNMENT * ASSET_ALIGNMENT;
    }
    return handle;
}

asset_handle pack_add(asset_pack *pack, const void *bytes, size_t size) {
    g_assert(size >= 1 && size <= HW_BANK_SIZE);
    g_autoptr(GBytes) block = g_bytes_new(bytes, size);
    asset_handle *handle = g_hash_table_lookup(pack->blocks, block);
    if (!handle) {
        handle = g_new(asset_handle, 1);
        *handle = place(pack, bytes, size);
        g_hash_table_insert(pack->blocks, g_bytes_ref(block), handle);
    }
    return *handle;
}

const uint8_t *pack_bytes(const asset_pack *pack, asset_handle handle) {
    return &pack->banks[(handle >> 8) - ASSET_FIRST_BANK][(handle & UINT8_MAX) * ASSET_ALIGNMENT];
}

static char *identifier(const char *kind, const char *name) {
    g_autofree char *joined = g_strdup_printf("asset_%s_%s", kind, name);
    return g_strdelimit(g_ascii_strup(joined, -1), "- ", '_');
}

asset_id pack_find(const asset_pack *pack, const char *kind, const char *name) {
    g_autofree char *wanted = identifier(kind, name);
    guint id = 0;
    return g_ptr_array_find_with_equal_func(pack->names, wanted, g_str_equal, &id) ? (asset_id)id
                                                                                   : 0;
}

asset_handle pack_handle(const asset_pack *pack, asset_id id) {
    return pack->handles[id];
}

bool pack_name(asset_pack *pack, const char *kind, const char *path, asset_handle handle,
               GError **error) {
    g_autofree char *name = g_path_get_basename(path);
    char *extension = strrchr(name, '.');
    if (extension) {
        *extension = '\0';
    }
    g_autofree char *id_name = identifier(kind, name);
    if (id_name[strspn(id_name, G_CSET_A_2_Z G_CSET_DIGITS "_")] != '\0') {
        return file_refuse(error, path, "a name may hold only A to Z, digits, spaces, '-' and '_'");
    }
    if (pack_find(pack, kind, name)) {
        return file_refuse(error, path, "another file is already %s; rename one", id_name);
    }
    if (pack->names->len == ID_LIMIT) {
        return file_refuse(error, path, "there are more than %d assets", ID_LIMIT - 1);
    }
    pack->handles[pack->names->len] = handle;
    g_ptr_array_add(pack->names, g_steal_pointer(&id_name));
    return true;
}

GBytes *pack_image(const asset_pack *pack, GError **error) {
    if (pack->overflowed) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                    "the assets need more than the mapper's %d KB",
                    PACK_BANKS * HW_BANK_SIZE / 1024);
        return NULL;
    }
    GByteArray *image = g_byte_array_new();
    for (size_t id = 0; id < ID_LIMIT; id++) {
        bytes_add_word(image, pack->handles[id]);
    }
    g_byte_array_append(image, &pack->banks[0][DIRECTORY_SIZE], HW_BANK_SIZE - DIRECTORY_SIZE);
    for (size_t bank = 1; bank < PACK_BANKS && pack->used[bank] > 0; bank++) {
        g_byte_array_append(image, pack->banks[bank], HW_BANK_SIZE);
    }
    return g_byte_array_free_to_bytes(image);
}

char *pack_header(const asset_pack *pack) {
    GString *text = g_string_new("/* Made by the asset compiler from the names in data/. */\n"
                                 "#ifndef ASSET_IDS_H\n#define ASSET_IDS_H\n\n");
    for (guint id = 0; id < pack->names->len; id++) {
        g_string_append_printf(text, "#define %s %u\n", (const char *)pack->names->pdata[id], id);
    }
    return g_string_free(g_string_append(text, "\n#endif\n"), FALSE);
}

size_t pack_size(const asset_pack *pack) {
    size_t size = 0;
    for (size_t bank = 0; bank < PACK_BANKS; bank++) {
        size += pack->used[bank];
    }
    return size;
}

void bytes_add(GByteArray *bytes, uint8_t byte) {
    g_byte_array_append(bytes, &byte, 1);
}

void bytes_add_word(GByteArray *bytes, uint16_t word) {
    bytes_add(bytes, (uint8_t)word);
    bytes_add(bytes, (uint8_t)(word >> 8));
}
