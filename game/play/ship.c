/* Placing and drawing the ship, which a run and the storm share. */
#include "engine/core/video.h"
#include "game/play/budget.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/rules.h"

#include <string.h>

enum {
    WRECK_SPREAD = 4 /* ticks for the two halves to part by a pixel */
};

player_state player;
actors_sweep sweep;

void player_place(void) {
    memset(&player, 0, sizeof player);
    player.mover.x = POSITION(SHIP_START_X);
    player.mover.y = POSITION(SHIP_START_Y);
    sweep.ship_x = SHIP_START_X;
    sweep.ship_y = SHIP_START_Y;
}

static void draw_wreck(void) {
    budget_deduct(PRICE_WRECK);
    uint8_t age = WRECK_TICKS - player.wreck_ticks;
    uint8_t pattern = PATTERN(SLOT_EXPLOSION + age / (WRECK_TICKS / 4));
    uint8_t spread = age / WRECK_SPREAD / 2;
    sprites_add(sweep.ship_x - spread, sweep.ship_y - spread, pattern, COLOUR_WHITE);
    sprites_add(sweep.ship_x + spread, sweep.ship_y + spread, pattern, COLOUR_LIGHT_RED);
}

void player_draw(void) {
    if (player.wreck_ticks) {
        draw_wreck();
    } else {
        ship_draw();
    }
}
