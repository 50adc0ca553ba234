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
    static uint16_t total;
    total = 0;
    if (!player.bomb_ticks) {
        total = field_count();
        total += bullets.sprites;
    }
    bullet_total = total;
    bullet_count = total >> 8 ? UINT8_MAX : (uint8_t)total;
}
