#include "game/play/sprite_list.h"

#include "engine/core/sprites.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/collisions.h"
#include "game/play/enemies.h"
#include "game/play/player.h"
#include "game/play/stage.h"
#include "game/play/weapons.h"

enum {
    ANIMATION_FRAMES = 3 * SPRITE_PATTERN_STEP
};

/* The order turns round on every tick, so whatever a crowded line hides is seen on the next.
 *
 * As the last resort against a dropped frame, the enemies miss a picture, and then the bullets.
 * Only a full screen with a pile-up of collisions on top comes to that. */
static void draw_enemies_and_bullets(void) {
    bool has_bullets = bullets.sprites && budget_try_each(PRICE_EACH_BULLET_DRAWN, bullets.sprites);
    bool has_enemies = budget_try_each(PRICE_EACH_ENEMY_DRAWN, enemies.live);
    if (sprites.table) {
        if (has_bullets) {
            actors_draw(FIRST_BULLET, BULLET_SLOTS);
        }
        if (has_enemies) {
            actors_draw_backwards(FIRST_ENEMY + enemies.span - 1, enemies.span);
        }
    } else {
        if (has_enemies) {
            actors_draw(FIRST_ENEMY, enemies.span);
        }
        if (has_bullets) {
            actors_draw_backwards(FIRST_BULLET + BULLET_SLOTS - 1, BULLET_SLOTS);
        }
    }
}

/* The shots come last, but their places in the table are kept for them. */
void sprite_list_draw(void) {
    sweep.animation = (stage.beat >> 1) & ANIMATION_FRAMES;
    sprites_begin();
    collisions_draw_dangers();
    player_draw();
    sprites.room -= weapons.live;
    draw_enemies_and_bullets();
    sprites.room += weapons.live;
    actors_draw(FIRST_SHOT, SHOT_SLOTS);
    sprites_end();
}
