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

/* It looks at one slot a tick. */
static void seek_target(void) {
    if (!weapons.target) {
        weapons.target = enemies.span;
    }
    weapons.target--;
}

static void steer_missile(void) {
    if (budget_try(PRICE_STEER_MISSILE)) {
        shots_steer_missile();
    }
}

void weapons_fire(void) {
    fire();
    if (!weapons_have_target()) {
        seek_target();
    } else if (!(stage.beat & (STEERING_PERIOD - 1)) && game_setup.ship == SHIP_SIGMA) {
        steer_missile();
    }
}
