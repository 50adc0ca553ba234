/* The second half of the plan: at which step each change to a slot is uploaded. */
#ifndef ASSETS_UPLOADS_H
#define ASSETS_UPLOADS_H

#include "engine/core/scroll_format.h"
#include "engine/tools/assets/scenery/slots.h"

/* A slot's patterns or its colours. */
typedef struct {
    uint16_t vram;        /* in the top third */
    const uint8_t *bytes; /* TILE_BYTES of them, in the strip list */
} upload;

typedef struct {
    int count;
    upload uploads[SCROLL_UPLOAD_LIMIT];
} upload_batch;

/* One batch for each strip; free it with g_free. NULL if the batches cannot hold all that some
 * step needs; stuck_strip then says which. */
upload_batch *uploads_schedule(const strip_list *strips, const slot_plan *plan, int *stuck_strip);

#endif
