#include "game/play/field_share.h"

#include "game/play/budget.h"
#include "game/play/collisions.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/stage.h"
#include "game/play/tile_bullets.h"

/* What a fight's frame has for the actors, the field and the chores. */
#define SHARED_CYCLES                                                                              \
    (BUDGET_FRAME_CYCLES - CYCLES_OF_FRAME - CYCLES_OF_SHOW_FIELD - CYCLES_OF_MOVE -               \
     CYCLES_OF_FIELD_TICK)

/* Cycles that are left for the chores. The field plans on its worst cases, so it is on time only if
 * it can leave this much. */
enum {
    LEAST_AFTER_FIRST_FRAME = 5000,
    LEAST_AFTER_SECOND_FRAME = 8000,
    LEAST_AFTER_FRAME = (LEAST_AFTER_FIRST_FRAME + LEAST_AFTER_SECOND_FRAME) / 2,
    FOR_A_THREAD = CYCLES_OF_THREAD + CYCLES_OF_OP_VOLLEY,
    MOST_THREADS = 3
};

/* A script's step needs its whole price in one frame. So the first frame keeps what its threads
 * need, and all the other spare time goes to the second. `spare` is what each would have. */
static void share_out(uint16_t spare) {
    static uint16_t wanted;
    static uint16_t most;
    budget_deduct(PRICE_SHARE_OUT);
    wanted = LEAST_AFTER_FIRST_FRAME;
    for (const uint8_t *due = sweep.due; *due != NO_THREAD && due != sweep.due + MOST_THREADS;
         due++) {
        wanted += FOR_A_THREAD;
    }
    most = (uint16_t)(2 * spare - LEAST_AFTER_SECOND_FRAME);
    if (wanted > most) {
        wanted = most;
    }
    if (wanted < spare) {
        field_lighten_next_frame((uint16_t)(2 * (spare - wanted)));
    } else {
        field_lighten_this_frame((uint16_t)(2 * (wanted - spare)));
    }
}

static void run_field(void) {
    budget_deduct(PRICE_FIELD_TICK);
    /* Unfinished, the picture leaves the next frame nothing to send. */
    tile_bullets_tick(stage.is_crowded && field.half_built
                          ? FIELD_LEAST_TICK
                          : budget_spare_cycles() - CYCLES_OF_DANGERS);
    collisions_of_tiles();
    if (field.is_late) {
        budget.waited = WAITED_TILES;
    }
}

void field_share_tick(uint16_t actor_cycles) {
    static uint16_t spare;
    spare = (uint16_t)(SHARED_CYCLES - actor_cycles - field.load);
    if (spare > SHARED_CYCLES || spare < LEAST_AFTER_FRAME) { /* it wraps if there is none */
        spare = LEAST_AFTER_FRAME;
    }
    field.room = spare - LEAST_AFTER_FRAME;
    if (budget_spare_cycles() <
        CYCLES_OF_SHARE_OUT + CYCLES_OF_FIELD_TICK + FIELD_LEAST_TICK + CYCLES_OF_DANGERS) {
        budget.waited = WAITED_TILES;
        return;
    }
    if (!field.half_built) {
        share_out(spare);
    }
    run_field();
}
