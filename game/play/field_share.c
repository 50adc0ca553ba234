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
    LEAST_TO_BEGIN = BUDGET_LUMPS(CYCLES_OF_SHARE_OUT + CYCLES_OF_FIELD_TICK + FIELD_LEAST_TICK +
                                  SPRITE_LIST_DANGER_CYCLES) +
                     1,

    /* What is left for the chores. The field plans on its worst cases, so it is on time only if it
     * can leave the first two. */
    LEAST_AFTER_FIRST_FRAME = BUDGET_LUMPS(3600),
    LEAST_AFTER_SECOND_FRAME = BUDGET_LUMPS(7700),
    LEAST_AFTER_FRAME = (LEAST_AFTER_FIRST_FRAME + LEAST_AFTER_SECOND_FRAME) / 2,

    /* What the second frame keeps when it lends to a gun: enough for a near miss as well. */
    KEPT_BY_SECOND_FRAME = LEAST_AFTER_SECOND_FRAME + BUDGET_LUMPS(1300)
};

/* What the chores of each of a picture's frames would have, if the two were alike. */
static uint8_t spare;

/* The difference between the frames, in cycles, when so many lumps go from one to the other. */
#define TWICE(lumps) BUDGET_CYCLES((uint8_t)(2 * (lumps)))

/* An action needs its whole price in one frame, so spare time is worth most all in one place. That
 * is the second frame, which can have more, unless a gun is due now. But one that is due here in
 * two pictures running may be too large for the first frame, and must not starve. */
static void share_out(void) {
    budget_deduct(PRICE_SHARE_OUT);
    if (sweep.due_guns[0] != NO_THREAD && !stage.gun_had_first_frame) {
        stage.gun_had_first_frame = true;
        if (spare >= KEPT_BY_SECOND_FRAME) {
            field_lighten_this_frame(TWICE(spare - KEPT_BY_SECOND_FRAME));
        } else {
            field_lighten_next_frame(TWICE(KEPT_BY_SECOND_FRAME - spare));
        }
    } else {
        stage.gun_had_first_frame = false;
        field_lighten_next_frame(TWICE(spare - LEAST_AFTER_FIRST_FRAME));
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
    } else if (sweep.hit || sweep.near_count) {
        tile_bullets_tick(budget_spare_cycles() - SPRITE_LIST_DANGER_CYCLES);
    } else {
        tile_bullets_tick(budget_spare_cycles() - CYCLES_OF_DANGERS);
    }
    collisions_of_tiles();
    if (field.is_late) {
        budget.waited = WAITED_TILES;
    }
}

static void only_collide(void) {
    budget_deduct(PRICE_FEEL_LENS);
    tile_bullets_feel();
    collisions_of_tiles();
}

void field_share_tick(uint8_t actor_lumps) {
    uint8_t taken = (uint8_t)(actor_lumps + BUDGET_LUMPS(field.load) + 1);
    spare = taken < SHARED - LEAST_AFTER_FRAME && taken > actor_lumps ? SHARED - taken
                                                                      : LEAST_AFTER_FRAME;
    if (budget_spare_lumps() >= LEAST_TO_BEGIN) {
        run_field();
        return;
    }
    budget.waited = WAITED_TILES;
    if (field.lens_shown) {
        only_collide();
    }
}
