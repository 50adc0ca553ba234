/* The few calls that a game makes often enough to keep them out of the field's banks. */
#include "engine/core/field/cover.h"
#include "engine/core/field/sky.h"
#include "engine/core/field/volley.h"

#include <stddef.h>
#include <string.h>

volleys_state volleys;
sky_state sky;

volley_order *volley_queue(void) {
    static volley_order *order;
    if (volley_queue_is_full()) {
        return NULL;
    }
    order = &volleys.queue[(uint8_t)(volleys.first + volleys.queued) % (uint8_t)VOLLEY_QUEUE];
    volleys.queued++;
    memset(order, 0, sizeof *order);
    order->picture = field.pictures;
    return order;
}

uint8_t volley_new(void) {
    if (++volleys.last_id == VOLLEY_IDS) {
        volleys.last_id = 1;
    }
    return volleys.last_id;
}

bool field_has_work(void) {
    return volleys.queued || field.next_tile != field.tiles_end || cover_has_work();
}
