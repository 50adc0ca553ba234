#include "game/play/sprite_list.h"

#include "engine/core/sprites.h"
#include "game/play/bullets.h"
#include "game/play/enemies.h"
#include "game/play/player.h"
#include "game/play/stage.h"
#include "game/play/tile_bullets.h"
#include "game/play/weapons.h"

enum {
    ANIMATION_FRAMES = 3 * SPRITE_PATTERN_STEP,
    FIRST_DANGER = SPRITES_TO_A_LINE, /* after those that hide the status line */
    DANGERS = 2,
    SPRITE_TABLES = 2,
    LAST_BULLET = FIRST_BULLET + BULLET_SLOTS - 1
};

void sprite_list_open(void) {
    sprites_hide_top_row();
    sprites.kept = FIRST_DANGER + DANGERS;
    stage.danger_tables = SPRITE_TABLES;
}

/* The shots come last, but their entries are set aside first. */
static void begin_list(void) {
    sweep.animation = (stage.beat >> 1) & ANIMATION_FRAMES;
    sprites_begin();
    player_draw();
    sprites.room -= weapons.live;
}

static void fly_bullets(void) {
    budget_deduct(PRICE_PLUS_BULLET_SEARCH);
    if (sprites.table) {
        bullets.sprites = actors_fly(FIRST_BULLET, BULLET_SLOTS);
    } else {
        bullets.sprites = actors_fly_backwards(LAST_BULLET, BULLET_SLOTS);
    }
}

/* Bullets that did not fit have run on into the free VRAM after the table. */
static void fly_shots(void) {
    if (sprites.room) {
        sprites.room += weapons.live;
    } else {
        budget_deduct(PRICE_PLUS_FULL_TABLE);
        sprites_go_to(SPRITE_LIMIT - weapons.live);
    }
    weapons.live = actors_fly(FIRST_SHOT, SHOT_SLOTS);
}

#define pay_for_layers(count) budget_deduct_each(PRICE_EACH_SECOND_LAYER, count)

/* The order turns round on every tick, so whatever a crowded line hides is seen on the next. */
void sprite_list_fly(void) {
    budget_deduct_each(PRICE_EACH_FLYER, bullets.sprites + weapons.live);
    begin_list();
    if (sprites.table) {
        if (bullets.sprites) {
            fly_bullets();
        }
        pay_for_layers(actors_draw_backwards(FIRST_ENEMY + enemies.span - 1, enemies.span));
    } else {
        pay_for_layers(actors_draw(FIRST_ENEMY, enemies.span));
        if (bullets.sprites) {
            fly_bullets();
        }
    }
    fly_shots();
    sprites_end();
}

void sprite_list_draw_still(void) {
    begin_list();
    if (sprites.table) {
        actors_draw(FIRST_BULLET, BULLET_SLOTS);
        actors_draw_backwards(FIRST_ENEMY + enemies.span - 1, enemies.span);
    } else {
        actors_draw(FIRST_ENEMY, enemies.span);
        actors_draw_backwards(LAST_BULLET, BULLET_SLOTS);
    }
    sprites.room += weapons.live;
    actors_draw(FIRST_SHOT, SHOT_SLOTS);
    sprites_end();
}

/* Its first layer alone, since the line has no room for more. */
static void add_danger(uint8_t slot) {
    static const actor *danger;
    static uint8_t pattern;
    danger = &actors[slot];
    budget_deduct(PRICE_PLUS_DANGER);
    pattern = danger->traits.pattern + (sweep.animation & danger->traits.animation);
    sprites_add(PIXEL(danger->mover.x), PIXEL(danger->mover.y), pattern, danger->traits.colour);
}

/* A ship that is safe passes through enemies, and they need not be in front of it. */
static void write_dangers(void) {
    budget_deduct(PRICE_DANGERS);
    sprites_go_to(FIRST_DANGER);
    sprites.room = DANGERS;
    if (field.lens_shown && field.shown && !player.wreck_ticks) {
        tile_bullets_draw_lens();
    }
    if (sweep.hit && (player.hit_by || sweep.hit > FIRST_BULLET)) {
        add_danger(sweep.hit - 1);
    }
    if (sweep.near_count && sprites.room) {
        add_danger(sweep.near[0]);
        if (sweep.near_count > 1 && sprites.room) {
            add_danger(sweep.near[1]);
        }
    }
    while (sprites.room) {
        sprites_add(SCREEN_WIDTH / 2, SPRITE_HIDDEN_Y, 0, COLOUR_CLEAR);
    }
}

void sprite_list_add_dangers(void) {
    if (field.lens_shown || sweep.hit || sweep.near_count) {
        stage.danger_tables = SPRITE_TABLES;
        write_dangers();
    } else if (stage.danger_tables) {
        stage.danger_tables--;
        write_dangers();
    }
}
