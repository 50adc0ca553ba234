/* Flying and drawing the ship, which a run and the storm share. */
#include "engine/core/buttons.h"
#include "engine/core/video.h"
#include "game/play/budget.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/rules.h"

#include <string.h>

enum {
    SHIP_FRAMES = 3,
    SAFE_BLINK = 4,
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

void player_fly(void) {
    static int16_t speed;
    uint8_t held = (uint8_t)buttons.held;
    if ((held & (BUTTON_UP | BUTTON_DOWN)) && (held & (BUTTON_LEFT | BUTTON_RIGHT))) {
        speed = held & BUTTON_SLOW ? kit.ship.slow.diagonal : kit.ship.fast.diagonal;
    } else {
        speed = held & BUTTON_SLOW ? kit.ship.slow.straight : kit.ship.fast.straight;
    }

    if ((held & BUTTON_LEFT) && PIXEL(player.mover.x - (uint16_t)speed) >= SHIP_LEFT) {
        player.mover.vx = (int16_t)-speed;
    } else if ((held & BUTTON_RIGHT) && PIXEL(player.mover.x + (uint16_t)speed) <= SHIP_RIGHT) {
        player.mover.vx = speed;
    } else {
        player.mover.vx = 0;
    }
    if ((held & BUTTON_UP) && PIXEL(player.mover.y - (uint16_t)speed) >= SHIP_TOP) {
        player.mover.vy = (int16_t)-speed;
    } else if ((held & BUTTON_DOWN) && PIXEL(player.mover.y + (uint16_t)speed) <= SHIP_BOTTOM) {
        player.mover.vy = speed;
    } else {
        player.mover.vy = 0;
    }
    aim_move(&player.mover);
    sweep.ship_x = PIXEL(player.mover.x);
    sweep.ship_y = PIXEL(player.mover.y);
}

static void draw_wreck(void) {
    budget_deduct(PRICE_WRECK);
    uint8_t age = WRECK_TICKS - player.wreck_ticks;
    uint8_t pattern = PATTERN(SLOT_EXPLOSION + age / (WRECK_TICKS / 4));
    uint8_t spread = age / WRECK_SPREAD / 2;
    sprites_add(sweep.ship_x - spread, sweep.ship_y - spread, pattern, COLOUR_WHITE);
    sprites_add(sweep.ship_x + spread, sweep.ship_y + spread, pattern, COLOUR_LIGHT_RED);
}

/* A safe ship changes colour rather than blinking out, so that it is never lost from sight. */
void player_draw(void) {
    static sprite_entry layers[2];
    if (player.wreck_ticks) {
        draw_wreck();
        return;
    }
    layers[0].y = layers[1].y = sweep.ship_y - SPRITE_CENTRE - 1;
    layers[0].x = layers[1].x = sweep.ship_x - SPRITE_CENTRE;
    layers[0].pattern = PATTERN(SLOT_SHIP);
    if (player.mover.vx) {
        layers[0].pattern = player.mover.vx < 0 ? PATTERN(SLOT_SHIP + 1) : PATTERN(SLOT_SHIP + 2);
    }
    layers[1].pattern = layers[0].pattern + PATTERN(SHIP_FRAMES);
    layers[0].colour = player.safe_ticks & SAFE_BLINK ? COLOUR_WHITE : kit.colours[KIT_SHIP];
    layers[1].colour = kit.ship_trim;
    sprites.room -= 2;
    video_write((const uint8_t *)layers, sizeof layers);
}
