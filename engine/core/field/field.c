/* The field's state, and the few calls that a game makes often enough for a cartridge to keep them
 * out of the field's banks. */
#include "engine/core/field/field.h"

#include "engine/core/field/cover.h"
#include "engine/core/field/laser.h"
#include "engine/core/field/load.h"
#include "engine/core/field/sky.h"
#include "engine/core/field/volley.h"
#include "engine/core/sprites.h"

#include <stddef.h>
#include <string.h>

field_state field;
field_pool field_pools[FIELD_LOOKS];
volleys_state volleys;
sky_state sky;

void field_clear(void) {
    memset(&field_pools[0], 0, offsetof(field_pool, parked_slots));
    memset(&field_pools[1], 0, offsetof(field_pool, parked_slots));
    memset(&lasers, 0, sizeof lasers);
    volleys.queued = 0;
    volleys.begun = false;
    volleys.children.count = 0;
    field.spoiled = true;
    field_plan_load();
}

void field_draw_lens(void) {
    static uint8_t colour;
    colour = field.colours[0];
    if (field.lens_shown >= FIELD_BEAM_TILES) {
        colour = field.colours[FIELD_LOOKS];
    } else if (field.lens_shown >= FIELD_SECOND_LOOK_TILES) {
        colour = field.colours[1];
    }
    sprites_add((uint8_t)(field.last_x + FIELD_QUARTER) & (uint8_t)-FIELD_CELL_PIXELS,
                (uint8_t)(field.last_y + FIELD_QUARTER) & (uint8_t)-FIELD_CELL_PIXELS,
                field.lens_pattern, colour);
}

static volley_order *last_queued;

bool volley_queue_copy(const volley_order *order) {
    static const volley_order *given;
    if (volley_queue_is_full()) {
        return false;
    }
    given = order;
    last_queued = &volleys.queue[(uint8_t)(volleys.first + volleys.queued) % (uint8_t)VOLLEY_QUEUE];
    volleys.queued++;
    memcpy(last_queued, given, offsetof(volley_order, picture));
    last_queued->picture = field.pictures;
    return true;
}

volley_order *volley_queue(void) {
    static const volley_order none = {0};
    return volley_queue_copy(&none) ? last_queued : NULL;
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
