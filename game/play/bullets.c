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
    if (player.bomb_ticks) { /* the sprites are its sparks */
        bullet_total = 0;
        bullet_count = 0;
        return;
    }
    uint8_t first_look = field_pool_count(0) + bullets.sprites;
    uint8_t all = first_look + field_pool_count(1);
    if (all >= first_look) {
        bullet_count = all;
        bullet_total = all;
    } else {
        bullet_count = UINT8_MAX;
        bullet_total = UINT8_MAX + 1 + all;
    }
}
