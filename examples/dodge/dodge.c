#include "dodge.h"

#include "asset_ids.h"
#include "engine/core/entry.h"
#include "engine/core/hardware.h"
#include "engine/core/picture.h"
#include "engine/core/sound.h"
#include "engine/core/sprites.h"
#include "engine/core/text.h"

#include <string.h>

enum {
    SHIP_SPEED = 2,    /* pixels a tick */
    BULLET_SPEED = 20, /* sixteenths of a pixel a tick */
    SPEED_PER_LEVEL = 8,
    FIRST_RELOAD = 40, /* ticks; each two points take one off */
    LEAST_RELOAD = 9,
    HIT_PIXELS = 4,
    BURN_TICKS = 32,
    TURRET_X = 128,
    TURRET_Y = 96,
    FIRST_XY = 16, /* the ship's limits */
    LAST_X = 240,
    LAST_Y = 176,
    SCORE_COLUMN = 6,
    MESSAGE_COLUMN = 11,
    BEST_COLUMN = 27,
    DIGITS = 4,
    FIRST_PICTURE_TILE = 96, /* after the font's */
    ALL_THIRDS = 7
};

/* Where each sheet of sprites is loaded. */
enum {
    SLOT_SHIP = 0, /* its hull, then its canopy */
    SLOT_BULLET = 2,
    SLOT_BLAST = 3, /* four frames */
    SLOT_BARREL = 7 /* 32 frames, one for each direction */
};

setup_state setup;
dodge_state dodge;

static void take_off(void) {
    uint16_t best = dodge.best;
    memset(&dodge, 0, sizeof dodge);
    dodge.best = best;
    dodge.x = TURRET_X;
    dodge.y = LAST_Y;
    dodge.reload = 2 * FIRST_RELOAD;
    text_print(MESSAGE_COLUMN, 0, FONT_FIRST, "  DODGE!  ");
    sound_play_tune(ASSET_TUNE_ORBIT);
}

void game_boot(void) {
    static const uint8_t ink[] = TEXT_GRADIENT(COLOUR_WHITE, COLOUR_CYAN, COLOUR_BLUE);
    video_reset();
    sound_reset();
    text_load(FONT_FIRST, ink);
    picture_load(ASSET_PICTURE_MOON, FIRST_PICTURE_TILE, ALL_THIRDS);
    const uint8_t *cells = asset_open(ASSET_PICTURE_MOON) + sizeof(picture_header);
    text_seek(0, 0);
    for (uint16_t i = 0; i < (uint16_t)(SCREEN_COLUMNS * SCREEN_ROWS); i++) {
        hw_vdp_data((uint8_t)(FIRST_PICTURE_TILE + cells[i] - 1));
    }
    text_print(0, 0, FONT_FIRST, " SCORE                 BEST");
    sprites_load(ASSET_SPRITE_SHIP, SLOT_SHIP);
    sprites_load(ASSET_SPRITE_BULLET, SLOT_BULLET);
    sprites_load(ASSET_SPRITE_BLAST, SLOT_BLAST);
    sprites_load(ASSET_SPRITE_BARREL, SLOT_BARREL);
    take_off();
    hw_wait_frame();
    video_show(true);
}

static uint8_t steer(uint8_t place, button_mask less, button_mask more, uint8_t last) {
    if (buttons.held & less && place > FIRST_XY) {
        return place - SHIP_SPEED;
    }
    return buttons.held & more && place < last ? place + SHIP_SPEED : place;
}

static void fire(aim_direction direction) {
    aim_mover *bullet = &dodge.bullets[dodge.next_bullet++ % BULLET_SLOTS];
    bullet->x = (uint16_t)TURRET_X << 8;
    bullet->y = (uint16_t)TURRET_Y << 8;
    uint8_t speed = (uint8_t)(BULLET_SPEED + setup.level * SPEED_PER_LEVEL);
    aim_set_velocity(bullet, aim_lanes(direction, speed));
    bool fastest = dodge.score / 2 > FIRST_RELOAD - LEAST_RELOAD;
    dodge.reload = fastest ? LEAST_RELOAD : (uint8_t)(FIRST_RELOAD - dodge.score / 2);
    sound_play_effect(ASSET_EFFECT_FIRE);
}

static bool is_near(uint8_t one, uint8_t other) {
    return (uint8_t)(one - other + HIT_PIXELS) <= 2 * HIT_PIXELS;
}

static void move_bullet(aim_mover *bullet) {
    aim_move(bullet);
    uint8_t x = (uint8_t)(bullet->x >> 8);
    uint8_t y = (uint8_t)(bullet->y >> 8);
    if (is_near(x, 0) || y < SPRITE_CENTRE || y > SCREEN_HEIGHT) {
        bullet->y = 0;
        if (!dodge.burning) {
            dodge.score++;
        }
    } else if (!dodge.burning && is_near(x, dodge.x) && is_near(y, dodge.y)) {
        dodge.burning = 1;
        sound_play_tune(ASSET_TUNE_LOST);
        text_print(MESSAGE_COLUMN, 0, FONT_FIRST, "PRESS FIRE");
    }
}

static void add_sprite(uint8_t x, uint8_t y, int slot, uint8_t colour) {
    sprites_add(x, y, (uint8_t)(slot * SPRITE_PATTERN_STEP), colour);
}

static void draw(aim_direction direction) {
    sprites_begin();
    if (!dodge.burning) {
        add_sprite(dodge.x, dodge.y, SLOT_SHIP, COLOUR_WHITE);
        add_sprite(dodge.x, dodge.y, SLOT_SHIP + 1, COLOUR_CYAN);
    } else if (dodge.burning < BURN_TICKS) {
        add_sprite(dodge.x, dodge.y, SLOT_BLAST + dodge.burning / (BURN_TICKS / 4),
                   COLOUR_LIGHT_RED);
    }
    /* The chip shows four sprites on a line, so the order turns and crowded ones take turns. */
    for (uint8_t i = 0; i < BULLET_SLOTS; i++) {
        const aim_mover *bullet = &dodge.bullets[dodge.ticks & 1 ? i : BULLET_SLOTS - 1 - i];
        if (bullet->y) {
            add_sprite((uint8_t)(bullet->x >> 8), (uint8_t)(bullet->y >> 8), SLOT_BULLET,
                       COLOUR_YELLOW);
        }
    }
    add_sprite(TURRET_X, TURRET_Y, SLOT_BARREL + direction / AIM_LANE, COLOUR_LIGHT_RED);
    sprites_end();
    text_number(SCORE_COLUMN, 0, FONT_FIRST, dodge.score, DIGITS);
    text_number(BEST_COLUMN, 0, FONT_FIRST, dodge.best, DIGITS);
}

void game_tick(button_mask down) {
    buttons_update(down);
    dodge.ticks++;
    aim_direction direction = aim_radar(dodge.x - TURRET_X, dodge.y - TURRET_Y);
    if (!dodge.burning) {
        dodge.x = steer(dodge.x, BUTTON_LEFT, BUTTON_RIGHT, LAST_X);
        dodge.y = steer(dodge.y, BUTTON_UP, BUTTON_DOWN, LAST_Y);
        if (--dodge.reload == 0) {
            fire(direction);
        }
    } else if (dodge.burning < BURN_TICKS) {
        dodge.burning++;
    } else if (buttons.pressed & BUTTON_FIRE) {
        take_off();
    }
    for (aim_mover *bullet = dodge.bullets; bullet < dodge.bullets + BULLET_SLOTS; bullet++) {
        if (bullet->y) {
            move_bullet(bullet);
        }
    }
    dodge.best = dodge.score > dodge.best ? dodge.score : dodge.best;
    draw(direction);
    hw_wait_frame();
    sprites_present();
    sound_tick();
}
