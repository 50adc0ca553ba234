#include "game/play/kernels/ship_step.h"

#include "engine/core/buttons.h"
#include "engine/core/video.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/rules.h"

/* On one axis. It is 0 if the step would take the ship out of bounds. */
static int16_t velocity(uint16_t from, int16_t step, uint8_t least, uint8_t most) {
    uint8_t to = PIXEL((uint16_t)(from + (uint16_t)step));
    return to >= least && to <= most ? step : 0;
}

static int16_t step_of(uint8_t backwards, uint8_t forwards, int16_t speed) {
    if (buttons.held & backwards) {
        return (int16_t)-speed;
    }
    return buttons.held & forwards ? speed : 0;
}

void ship_fly(void) {
    const ship_speed *pace = buttons.held & BUTTON_SLOW ? &kit.ship.slow : &kit.ship.fast;
    bool is_diagonal =
        (buttons.held & (BUTTON_UP | BUTTON_DOWN)) && (buttons.held & (BUTTON_LEFT | BUTTON_RIGHT));
    int16_t speed = is_diagonal ? pace->diagonal : pace->straight;
    player.mover.vx =
        velocity(player.mover.x, step_of(BUTTON_LEFT, BUTTON_RIGHT, speed), SHIP_LEFT, SHIP_RIGHT);
    player.mover.vy =
        velocity(player.mover.y, step_of(BUTTON_UP, BUTTON_DOWN, speed), SHIP_TOP, SHIP_BOTTOM);
    aim_move(&player.mover);
    sweep.ship_x = PIXEL(player.mover.x);
    sweep.ship_y = PIXEL(player.mover.y);
}

void ship_draw(void) {
    uint8_t pattern = PATTERN(SLOT_SHIP);
    if (player.mover.vx) {
        pattern = player.mover.vx < 0 ? PATTERN(SLOT_SHIP + 1) : PATTERN(SLOT_SHIP + 2);
    }
    sprites_add(sweep.ship_x, sweep.ship_y, pattern,
                player.safe_ticks & SHIP_BLINK ? COLOUR_WHITE : kit.colours[KIT_SHIP]);
    sprites_add(sweep.ship_x, sweep.ship_y, pattern + PATTERN(SHIP_FRAMES), kit.ship_trim);
}
