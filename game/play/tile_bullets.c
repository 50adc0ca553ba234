#include "game/play/tile_bullets.h"

#include "engine/core/field/crossing.h"
#include "engine/core/field/sky.h"
#include "game/looks.h"
#include "game/play/budget.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/stage_format.h"

void tile_bullets_dress(uint8_t method) {
    field_keep_lens_slot(SLOT_LENS);
    field_dress(0, look_pellets[method], look_colours[method]);
    field_dress(1, look_second_pellet(method), sky.second_look_colour);
}

void tile_bullets_tick(uint16_t spare) {
    field.target_x = sweep.ship_x;
    field.target_y = sweep.ship_y;
    budget_deduct_cycles(field_tick(spare));
}

void tile_bullets_feel(void) {
    field.target_x = sweep.ship_x;
    field.target_y = sweep.ship_y;
    field.touch = field_target_is_on_lens() ? FIELD_BULLET : FIELD_NOTHING;
}

void tile_bullets_present(void) {
    if (field_has_present()) {
        budget_deduct_cycles(field_present());
    }
}

void tile_bullets_work(uint16_t kept) {
    if (budget_spare_cycles() > kept + FIELD_LEAST_WORK + CYCLES_OF_FIELD_WORK &&
        field_has_work()) {
        budget_deduct(PRICE_FIELD_WORK);
        budget_deduct_cycles(field_work(budget_spare_cycles() - kept));
    }
}
