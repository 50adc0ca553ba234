#include "game/play/bullets.h"

#include "game/game.h"
#include "game/play/actors.h"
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

void bullets_count(void) {
    bullet_total = player.bomb_ticks ? 0 : bullets.sprites + field_count();
    bullet_count = bullet_total < UINT8_MAX ? (uint8_t)bullet_total : UINT8_MAX;
}
