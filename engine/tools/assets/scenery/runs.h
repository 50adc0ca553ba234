/* A store of 8-byte strings that overlaps them. A block one line lower on the map repeats seven of
 * the bytes of the one above, so it adds one byte to that one's run. */
#ifndef ASSETS_RUNS_H
#define ASSETS_RUNS_H

#include <glib.h>
#include <stdint.h>

typedef struct run_store run_store;

run_store *runs_new(void);
void runs_free(run_store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(run_store, runs_free)

void runs_add(run_store *store, const uint8_t *string);

/* The length of what runs_write appends, and where in it an added string begins. */
size_t runs_size(const run_store *store);
size_t runs_find(const run_store *store, const uint8_t *string);
void runs_write(const run_store *store, GByteArray *bytes);

#endif
