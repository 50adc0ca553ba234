#include "game/play/bullets.h"

#include "game/game.h"
#include "game/play/field.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/player.h"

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

void bullets_tick(void) {
    if (bullets.sprites) {
        bullets.sprites = actors_move(FIRST_BULLET, BULLET_SLOTS);
    }
    if (field.shown) {
        field_tick();
    }
    bullet_count = player.bomb_ticks ? 0 : bullets.sprites + field.count;
}
