/* The field's work that can wait: field_work of field.h. */
#include "engine/core/field/cover.h"
#include "engine/core/field/cycles.h"
#include "engine/core/field/kernels/volley_step.h"
#include "engine/core/field/steering.h"
#include "engine/core/field/tiles.h"

static bool carry_out(volley_order *order) {
    if (order->kind != VOLLEY_FIRE) {
        return volley_carry_out_steering(order);
    }
    uint8_t late = field.pictures - order->picture;
    volley_work.late = late < VOLLEY_LATE_LIMIT ? late : VOLLEY_LATE_LIMIT;
    return volley_fire(order);
}

uint16_t field_work(uint16_t spare) {
    volley_work.left = spare - CYCLES_WORK;
    if (field.next_tile != field.tiles_end || cover_has_work()) {
        volley_work.left = field_load_tiles(volley_work.left);
    }
    while (volleys.queued && field_is_ready() && volley_work.left >= CYCLES_ORDER) {
        volley_work.left -= CYCLES_ORDER;
        if (!carry_out(&volleys.queue[volleys.first])) {
            break;
        }
        volleys.begun = false;
        volleys.first = (uint8_t)(volleys.first + 1) % (uint8_t)VOLLEY_QUEUE;
        volleys.queued--;
    }
    return spare - volley_work.left;
}
