#include "engine/tools/assets/scenery/runs.h"

#include "engine/core/video.h"

#include <string.h>

enum {
    OVERLAP = TILE_BYTES - 1
};

typedef struct {
    gint64 string;
    guint run;
    guint offset;
} string_place;

struct run_store {
    GPtrArray *runs;    /* of GByteArray */
    GHashTable *places; /* a set of string_place */
    size_t size;
};

run_store *runs_new(void) {
    run_store *store = g_new0(run_store, 1);
    store->runs = g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    store->places = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    return store;
}

void runs_free(run_store *store) {
    g_ptr_array_unref(store->runs);
    g_hash_table_unref(store->places);
    g_free(store);
}

static const string_place *find_place(const run_store *store, const uint8_t *string) {
    gint64 key = 0;
    memcpy(&key, string, TILE_BYTES);
    return g_hash_table_lookup(store->places, &key);
}

/* The run that ends as the string begins, or else a new one that does. */
static guint run_to_extend(run_store *store, const uint8_t *string) {
    for (guint i = store->runs->len; i-- > 0;) {
        const GByteArray *run = store->runs->pdata[i];
        if (memcmp(run->data + run->len - OVERLAP, string, OVERLAP) == 0) {
            return i;
        }
    }
    g_ptr_array_add(store->runs, g_byte_array_append(g_byte_array_new(), string, OVERLAP));
    store->size += OVERLAP;
    return store->runs->len - 1;
}

void runs_add(run_store *store, const uint8_t *string) {
    if (find_place(store, string)) {
        return;
    }
    string_place *place = g_new(string_place, 1);
    memcpy(&place->string, string, TILE_BYTES);
    place->run = run_to_extend(store, string);
    GByteArray *run = g_byte_array_append(store->runs->pdata[place->run], string + OVERLAP, 1);
    place->offset = run->len - TILE_BYTES;
    store->size++;
    g_hash_table_add(store->places, place);
}

size_t runs_size(const run_store *store) {
    return store->size;
}

size_t runs_find(const run_store *store, const uint8_t *string) {
    const string_place *place = find_place(store, string);
    size_t offset = place->offset;
    for (guint i = 0; i < place->run; i++) {
        offset += ((const GByteArray *)store->runs->pdata[i])->len;
    }
    return offset;
}

void runs_write(const run_store *store, GByteArray *bytes) {
    for (guint i = 0; i < store->runs->len; i++) {
        const GByteArray *run = store->runs->pdata[i];
        g_byte_array_append(bytes, run->data, run->len);
    }
}
