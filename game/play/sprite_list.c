#include "game/play/sprite_list.h"

#include "engine/core/sprites.h"
#include "game/play/budget.h"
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

/* The shots come last, but their entries are set aside first: this many, with one just fired. */
static uint8_t shot_entries;

static void begin_list(void) {
    sweep.animation = (stage.beat >> 1) & ANIMATION_FRAMES;
    sprites_begin();
    player_draw();
    shot_entries = weapons.live + 1;
    sprites.room -= shot_entries;
}

/* Bullets that did not fit have run on into the free VRAM after the table. */
static void make_room_for_shots(void) {
    if (sprites.room) {
        sprites.room += shot_entries;
    } else {
        sprites_go_to(SPRITE_LIMIT - shot_entries);
    }
}

/* The order turns round on every tick, so whatever a crowded line hides is seen on the next. */
void sprite_list_fly(void) {
    begin_list();
    if (sprites.table) {
        if (bullets.sprites) {
            bullets.sprites = actors_fly(FIRST_BULLET, BULLET_SLOTS);
        }
        actors_draw_backwards(FIRST_ENEMY + enemies.span - 1, enemies.span);
    } else {
        actors_draw(FIRST_ENEMY, enemies.span);
        if (bullets.sprites) {
            bullets.sprites = actors_fly_backwards(LAST_BULLET, BULLET_SLOTS);
        }
    }
    make_room_for_shots();
    weapons.live = actors_fly(FIRST_SHOT, SHOT_SLOTS);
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
    sprites.room += shot_entries;
    actors_draw(FIRST_SHOT, SHOT_SLOTS);
    sprites_end();
}

/* Its first layer alone, since the line has no room for more. */
static void add_danger(uint8_t slot) {
    static const actor *danger;
    danger = &actors[slot];
    sprites_add(PIXEL(danger->mover.x), PIXEL(danger->mover.y),
                danger->traits.pattern + (sweep.animation & danger->traits.animation),
                danger->traits.colour);
}

static void write_dangers(bool has_lens, uint8_t hit) {
    budget_deduct(PRICE_DANGERS);
    sprites_go_to(FIRST_DANGER);
    sprites.room = DANGERS;
    if (has_lens) {
        tile_bullets_draw_lens();
    }
    if (hit) {
        add_danger(hit - 1);
    }
    for (uint8_t i = 0; sprites.room; i++) {
        if (i < sweep.near_count) {
            add_danger(sweep.near[i]);
        } else {
            sprites_add(SCREEN_WIDTH / 2, SPRITE_HIDDEN_Y, 0, COLOUR_CLEAR);
        }
    }
}

/* A ship that is safe passes through enemies, and they need not be in front of it. */
void sprite_list_add_dangers(void) {
    bool has_lens = field.lens_shown && field.shown && !player.wreck_ticks;
    uint8_t hit = player.hit_by || sweep.hit > FIRST_BULLET ? sweep.hit : 0;
    if (has_lens || hit || sweep.near_count) {
        stage.danger_tables = SPRITE_TABLES;
    } else if (stage.danger_tables) {
        stage.danger_tables--;
    } else {
        return;
    }
    write_dangers(has_lens, hit);
}
