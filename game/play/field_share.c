#include "game/play/field_share.h"

#include "game/play/budget.h"
#include "game/play/collisions.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/sprite_list.h"
#include "game/play/stage.h"
#include "game/play/tile_bullets.h"

/* Lumps. */
enum {
    /* What a fight's frame has for the actors, the field and the chores. */
    SHARED = BUDGET_LUMPS(BUDGET_FRAME_CYCLES - CYCLES_OF_FRAME - CYCLES_OF_SHOW_FIELD -
                          CYCLES_OF_MOVE_IN_FIGHT - CYCLES_OF_FIELD_TICK),
    LEAST_TO_BEGIN =
        BUDGET_LUMPS(CYCLES_OF_FIELD_TICK + FIELD_LEAST_TICK + SPRITE_LIST_DANGER_CYCLES) + 1,

    /* What is left for the chores. The field plans on its worst cases, so it is on time only if it
     * can leave the first two. */
    LEAST_AFTER_FIRST_FRAME = BUDGET_LUMPS(4500),
    LEAST_AFTER_SECOND_FRAME = BUDGET_LUMPS(8000),
    LEAST_AFTER_FRAME = (LEAST_AFTER_FIRST_FRAME + LEAST_AFTER_SECOND_FRAME) / 2,

    /* For one gun to take an aimed shot. */
    FOR_A_GUN = BUDGET_LUMPS(SPRITE_LIST_DANGER_CYCLES + CYCLES_OF_THREADS + CYCLES_OF_GUN +
                             2 * CYCLES_OF_PLUS_STEP + CYCLES_OF_OP_SHOOT)
};

/* What the chores of each of a picture's frames would have, if the two were alike. */
static uint8_t spare;

/* A script's action needs its whole price in one frame. So the first frame keeps what its threads
 * need, and all the other spare time goes to the second, whose needs are not known yet. */
static uint8_t wanted_in_first_frame(void) {
    if (spare >= FOR_A_GUN) {
        return spare;
    }
    if (sweep.due_guns[0] != NO_THREAD) {
        return (uint8_t)(2 * spare - LEAST_AFTER_SECOND_FRAME);
    }
    if (spare > (FOR_A_GUN + LEAST_AFTER_FIRST_FRAME) / 2) {
        return (uint8_t)(2 * spare - FOR_A_GUN);
    }
    return LEAST_AFTER_FIRST_FRAME;
}

static void share_out(void) {
    uint8_t wanted = wanted_in_first_frame();
    if (wanted < spare) {
        field_lighten_next_frame(BUDGET_CYCLES((uint8_t)(2 * (spare - wanted))));
    } else {
        field_lighten_this_frame(BUDGET_CYCLES((uint8_t)(2 * (wanted - spare))));
    }
}

static void run_field(void) {
    budget_deduct(PRICE_FIELD_TICK);
    field.room = BUDGET_CYCLES((uint8_t)(spare - LEAST_AFTER_FRAME));
    if (!field.half_built) {
        share_out();
    }
    /* Left unfinished, the picture gives a crowded frame nothing to send. */
    if (stage.is_crowded && field.half_built) {
        tile_bullets_tick(FIELD_LEAST_TICK);
    } else {
        tile_bullets_tick(budget_spare_cycles() - SPRITE_LIST_DANGER_CYCLES);
    }
    collisions_of_tiles();
    if (field.is_late) {
        budget.waited = WAITED_TILES;
    }
}

void field_share_tick(uint8_t actor_lumps) {
    uint8_t taken = (uint8_t)(actor_lumps + BUDGET_LUMPS(field.load) + 1);
    spare = taken < SHARED - LEAST_AFTER_FRAME && taken > actor_lumps ? SHARED - taken
                                                                      : LEAST_AFTER_FRAME;
    if (budget_spare_lumps() >= LEAST_TO_BEGIN) {
        run_field();
    } else {
        budget.waited = WAITED_TILES;
    }
}
