/* A file and its stand-ins each hold a share of the counts, so they are summed when they are read,
 * and a write adds to one of them only. */
#include "engine/host/store/folder.h"

static char *path_of(const store_state *store, int number) {
    return store_stand_in_path(store->records, "practice", ".txt", number);
}

static bool read_file(store_state *store, const char *path, GTree *records) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return true;
    }
    g_autoptr(GError) damage = NULL;
    g_autoptr(GBytes) file = file_read(path, PRACTICE_SIZE_LIMIT, &damage);
    if (file && practice_parse(path, file, records, &damage)) {
        return true;
    }
    store_notice_kept(store, damage->message);
    return false;
}

GTree *store_load_practice(store_state *store) {
    store_wait(store);
    GTree *records = practice_new();
    for (int number = 1; number <= STAND_IN_LIMIT; number++) {
        g_autofree char *path = path_of(store, number);
        read_file(store, path, records);
    }
    g_mutex_lock(&store->practice_lock);
    practice_add_all(records, store->unwritten_practice);
    g_mutex_unlock(&store->practice_lock);
    return records;
}

static bool write_gains(store_state *store, GTree *gains, GError **error) {
    for (int number = 1; number <= STAND_IN_LIMIT; number++) {
        g_autofree char *path = path_of(store, number);
        g_autoptr(GTree) records = practice_new();
        if (read_file(store, path, records)) {
            practice_add_all(records, gains);
            g_autoptr(GString) out = practice_format(records);
            return file_write(path, out->str, out->len, error);
        }
    }
    return store_fail_stand_ins(store, error);
}

/* The lock is not held while the disk works, so the game never waits for it. */
static bool write_practice(store_state *store, G_GNUC_UNUSED void *data, GError **error) {
    g_mutex_lock(&store->practice_lock);
    g_autoptr(GTree) gains = store->unwritten_practice;
    store->unwritten_practice = practice_new();
    g_mutex_unlock(&store->practice_lock);
    if (write_gains(store, gains, error)) {
        return true;
    }
    g_mutex_lock(&store->practice_lock);
    practice_add_all(store->unwritten_practice, gains);
    g_mutex_unlock(&store->practice_lock);
    return false;
}

void store_add_practice(store_state *store, const trial_record *gain) {
    g_mutex_lock(&store->practice_lock);
    practice_add(store->unwritten_practice, gain);
    g_mutex_unlock(&store->practice_lock);
    store_queue(store, "practice record", write_practice, NULL, NULL);
}
