#include "game/play/bullets.h"

#include "game/game.h"
#include "game/looks.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kernels/field_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"

enum {
    POINT_BLANK = 20 /* pixels: nobody could dodge a bullet from nearer, so none is fired */
};

bullets_state bullets;
uint8_t bullets_method;

void bullets_add_sprite(aim_velocity velocity) {
    static aim_velocity saved;
    static actor *bullet;
    saved = velocity;
    if ((uint8_t)(muzzle.x - sweep.ship_x + POINT_BLANK) <= 2 * POINT_BLANK &&
        (uint8_t)(muzzle.y - sweep.ship_y + POINT_BLANK) <= 2 * POINT_BLANK) {
        return;
    }
    bullet = actors_find_free(FIRST_BULLET, BULLET_SLOTS);
    if (!bullet) {
        return;
    }
    bullets.sprites++;
    bullet->traits.pattern = PATTERN(SLOT_BULLETS + bullets_method);
    bullet->traits.animation = 0;
    bullet->traits.colour = look_colours[bullets_method];
    bullet->traits.role = ROLE_BULLET;
    bullet->traits.flags = ACTOR_VISIBLE | ACTOR_TOUCHES;
    bullet->mover.x = POSITION(muzzle.x);
    bullet->mover.y = POSITION(muzzle.y);
    aim_set_velocity(&bullet->mover, saved);
}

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
