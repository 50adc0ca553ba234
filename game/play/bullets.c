#include "game/play/bullets.h"

#include "game/game.h"
#include "game/play/budget.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/player.h"
#include "game/play/tile_bullets.h"

bullets_state bullets;

void bullets_clear(void) {
    if (bullets.sprites) {
        actor *bullet = &actors[FIRST_BULLET];
        for (uint8_t left = BULLET_SLOTS; left; left--, bullet++) {
            bullet->traits.flags = 0;
        }
        bullets.sprites = 0;
    }
    field_clear();
}

static void move_tiles(void) {
    budget_deduct(PRICE_FIELD_TICK);
    tile_bullets_tick();
}

void bullets_tick(void) {
    if (bullets.sprites) {
        bullets.sprites = actors_move(FIRST_BULLET, BULLET_SLOTS);
    }
    if (field.shown) {
        move_tiles();
    }
    bullet_total = player.bomb_ticks ? 0 : bullets.sprites + field_count();
    bullet_count = bullet_total < UINT8_MAX ? (uint8_t)bullet_total : UINT8_MAX;
}
