#include "game/play/weapons.h"

#include "engine/core/buttons.h"
#include "game/game.h"
#include "game/play/budget.h"
#include "game/play/enemies.h"
#include "game/play/player.h"
#include "game/play/shots.h"
#include "game/play/stage.h"

enum {
    STEERING_PERIOD = 4 /* ticks from one missile's turn to the next one's */
};

weapons_state weapons;

/* One shot at most on a tick. */
static void fire(void) {
    if (weapons.forward_wait) {
        weapons.forward_wait--;
    }
    if (weapons.aimed_wait) {
        weapons.aimed_wait--;
    }
    if (!((uint8_t)buttons.held & BUTTON_FIRE) || player.wreck_ticks) {
        return;
    }
    if (!weapons.forward_wait) {
        if (budget_try_urgent(PRICE_FIRE_FORWARD)) {
            shots_fire_forward();
        }
    } else if (!weapons.aimed_wait && budget_try(PRICE_FIRE_AIMED)) {
        shots_fire_aimed();
    }
}

/* The search for a target looks at one slot a tick. */
void weapons_fire(void) {
    fire();
    if (!weapons_have_target()) {
        weapons.target = (weapons.target ? weapons.target : enemies.span) - 1;
    } else if (game_setup.ship == SHIP_SIGMA && !(stage.beat & (STEERING_PERIOD - 1)) &&
               budget_try(PRICE_STEER_MISSILE)) {
        shots_steer_missile();
    }
}
