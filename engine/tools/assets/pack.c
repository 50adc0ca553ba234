#include "engine/tools/assets/pack.h"

#include "engine/core/hardware.h"
#include "engine/text/file.h"

#include <string.h>

enum {
    ID_LIMIT = 256,
    DIRECTORY_SIZE = ID_LIMIT * sizeof(asset_handle)
};

typedef struct {
    char *identifier; /* ASSET_KIND_NAME; NULL while the id is free */
    char *path;
    asset_handle handle; /* 0 while the id is only reserved */
} named_asset;

struct asset_pack {
    uint8_t banks[PACK_BANKS][HW_BANK_SIZE];
    size_t used[PACK_BANKS];
    bool overflowed;
    GHashTable *blocks; /* GBytes to handle */
    GHashTable *memos;  /* string to handle */
    named_asset assets[ID_LIMIT];
    asset_id last_named;
    int locals_wanted;
    pack_supplier *supplier;
    void *supplier_context;
    asset_sources *sources;
};

asset_pack *pack_new(void) {
    asset_pack *pack = g_new0(asset_pack, 1);
    pack->used[0] = DIRECTORY_SIZE;
    pack->blocks =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    pack->memos = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    pack->assets[0].identifier = g_strdup("ASSET_NONE");
    return pack;
}

static void free_ids_from(asset_pack *pack, int first) {
    for (int id = first; id < ID_LIMIT; id++) {
        g_free(pack->assets[id].identifier);
        g_free(pack->assets[id].path);
        pack->assets[id] = (named_asset){0};
    }
}

void pack_free(asset_pack *pack) {
    g_hash_table_unref(pack->blocks);
    g_hash_table_unref(pack->memos);
    free_ids_from(pack, 0);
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

asset_handle *pack_memo(asset_pack *pack, const char *key) {
    if (!g_hash_table_contains(pack->memos, key)) {
        g_hash_table_insert(pack->memos, g_strdup(key), g_new0(asset_handle, 1));
    }
    return g_hash_table_lookup(pack->memos, key);
}

const uint8_t *pack_bytes(const asset_pack *pack, asset_handle handle) {
    return &pack->banks[(handle >> 8) - ASSET_FIRST_BANK][(handle & UINT8_MAX) * ASSET_ALIGNMENT];
}

static char *identifier(const char *kind, const char *name) {
    g_autofree char *joined = g_strdup_printf("asset_%s_%s", kind, name);
    return g_strdelimit(g_ascii_strup(joined, -1), "- ", '_');
}

static asset_id id_of(const asset_pack *pack, const char *wanted) {
    for (int id = ID_LIMIT - 1; id > 0; id--) {
        if (g_strcmp0(pack->assets[id].identifier, wanted) == 0) {
            return (asset_id)id;
        }
    }
    return 0;
}

void pack_reserve(asset_pack *pack, const char *kind, const char *name, asset_id id) {
    g_assert(id < ASSET_FIRST_LOCAL && !pack->assets[id].identifier);
    pack->assets[id].identifier = identifier(kind, name);
}

static asset_id next_free_id(const asset_pack *pack) {
    for (int step = 1; step < ASSET_FIRST_LOCAL; step++) {
        asset_id id = (asset_id)((pack->last_named + step) % ASSET_FIRST_LOCAL);
        if (!pack->assets[id].identifier) {
            return id;
        }
    }
    return 0;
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
    asset_id id = id_of(pack, id_name);
    if (pack->assets[id].handle) {
        return file_refuse(error, path, "another file is already %s; rename one", id_name);
    }
    id = id ? id : next_free_id(pack);
    if (!id) {
        return file_refuse(error, path, "there are more than %d tunes, effects and shared pictures",
                           ASSET_FIRST_LOCAL - 1);
    }
    g_free(pack->assets[id].identifier);
    pack->assets[id] = (named_asset){g_steal_pointer(&id_name), g_strdup(path), handle};
    pack->last_named = id;
    return true;
}

void pack_set_supplier(asset_pack *pack, pack_supplier *supplier, void *context) {
    pack->supplier = supplier;
    pack->supplier_context = context;
}

const char *pack_source_path(asset_pack *pack, const char *kind, const char *name) {
    return pack->supplier ? pack->supplier(pack->supplier_context, kind, name, NULL) : NULL;
}

asset_id pack_find(asset_pack *pack, const char *kind, const char *name) {
    g_autofree char *wanted = identifier(kind, name);
    asset_id id = id_of(pack, wanted);
    if (pack->assets[id].handle || !pack->supplier) {
        return pack->assets[id].handle ? id : 0;
    }
    asset_handle handle = 0;
    const char *path = pack->supplier(pack->supplier_context, kind, name, &handle);
    if (!handle || pack->locals_wanted++ >= ID_LIMIT - ASSET_FIRST_LOCAL) {
        return 0;
    }
    id = (asset_id)(ASSET_FIRST_LOCAL + pack->locals_wanted - 1);
    pack->assets[id] = (named_asset){g_steal_pointer(&wanted), g_strdup(path), handle};
    return id;
}

asset_handle pack_handle(const asset_pack *pack, asset_id id) {
    return pack->assets[id].handle;
}

const char *pack_path(const asset_pack *pack, asset_id id) {
    return pack->assets[id].path;
}

static GByteArray *directory_from(const asset_pack *pack, int first) {
    GByteArray *directory = g_byte_array_new();
    for (int id = first; id < ID_LIMIT; id++) {
        bytes_add_word(directory, pack->assets[id].handle);
    }
    return directory;
}

bool pack_finish_locals(asset_pack *pack, const char *path, asset_handle *directory,
                        GError **error) {
    g_autoptr(GByteArray) handles = directory_from(pack, ASSET_FIRST_LOCAL);
    *directory = pack_add(pack, handles->data, handles->len);
    bool fitted = pack->locals_wanted <= ID_LIMIT - ASSET_FIRST_LOCAL;
    pack->locals_wanted = 0;
    free_ids_from(pack, ASSET_FIRST_LOCAL);
    return fitted || file_refuse(error, path, "uses more than %d pictures and maps",
                                 ID_LIMIT - ASSET_FIRST_LOCAL);
}

void pack_set_sources(asset_pack *pack, asset_sources *sources) {
    pack->sources = sources;
}

asset_sources *pack_sources(const asset_pack *pack) {
    return pack->sources;
}

GBytes *pack_image(const asset_pack *pack, GError **error) {
    if (pack->overflowed) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                    "the assets need more than the %d KB that a cartridge of 2 MB has for them",
                    PACK_BANKS * HW_BANK_SIZE / 1024);
        return NULL;
    }
    GByteArray *image = directory_from(pack, 0);
    g_byte_array_append(image, &pack->banks[0][DIRECTORY_SIZE], HW_BANK_SIZE - DIRECTORY_SIZE);
    for (size_t bank = 1; bank < PACK_BANKS && pack->used[bank] > 0; bank++) {
        g_byte_array_append(image, pack->banks[bank], HW_BANK_SIZE);
    }
    return g_byte_array_free_to_bytes(image);
}

char *pack_header(const asset_pack *pack) {
    GString *text = g_string_new("/* Made by the asset compiler. */\n"
                                 "#ifndef ASSET_IDS_H\n#define ASSET_IDS_H\n\n");
    for (int id = 0; id < ASSET_FIRST_LOCAL; id++) {
        if (pack->assets[id].identifier) {
            g_string_append_printf(text, "#define %s %d\n", pack->assets[id].identifier, id);
        }
    }
    return g_string_free(g_string_append(text, "\n#endif\n"), FALSE);
}

bool pack_is_full(const asset_pack *pack) {
    return pack->overflowed;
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
