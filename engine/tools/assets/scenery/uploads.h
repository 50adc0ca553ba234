/* The second half of the plan: while which picture is drawn each change to a slot is uploaded. */
#ifndef ASSETS_UPLOADS_H
#define ASSETS_UPLOADS_H

#include "engine/core/scroll_format.h"
#include "engine/tools/assets/scenery/slots.h"

enum {
    PICTURE_UPLOAD_LIMIT = SCROLL_PICTURE_TICKS * SCROLL_UPLOAD_LIMIT
};

/* A slot's patterns or its colours, in one third. The numbers are pictures of the route. */
typedef struct {
    uint16_t vram;
    const uint8_t *bytes; /* TILE_BYTES of them, in the strip list */
    int earliest;         /* the first that is drawn while the slot is off show */
    int first_shown;
    int last_shown;
    int sent; /* 0 for one that is loaded before the route starts */
} upload;

static inline int upload_third(const upload *change) {
    return change->vram % VRAM_COLOURS / VRAM_THIRD;
}

/* An array of upload, in order of `sent`. NULL if the pictures cannot carry all that one of them
 * needs; stuck_strip then says where. */
GArray *uploads_schedule(const strip_list *strips, const slot_plan *plan, const route *way,
                         int *stuck_strip);

#endif
