#include "game/play/storm.h"

#include "asset_ids.h"
#include "engine/core/field/volley.h"
#include "engine/core/hardware.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/play/budget.h"
#include "game/play/hud.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/play/tile_bullets.h"
#include "game/scene.h"

enum {
    RISE_TICKS = 4, /* for one more bullet from each eye */
    ARMS = 6,
    MOST_FROM_AN_EYE = 138,
    LINE_PERIOD = 8, /* pictures */
    FIRING_CYCLES = 7000,
    LEFT_EYE = 88,
    RIGHT_EYE = 168,
    EYE_Y = 92,
    SWIRL = 7,
    SPEED = 7,
    HURT_TICKS = 8,

    COUNT_COLUMN = 9,
    DROPPED_LABEL_COLUMN = 14,
    DROPPED_COLUMN = 22,
    DROPPED_LIMIT = 99
};

storm_state storm;

static void put_count(void) {
    uint16_t rest = bullet_total;
    uint8_t hundreds = '0';
    for (; rest >= 100; rest -= 100) {
        hundreds++;
    }
    hud_column = COUNT_COLUMN;
    hud_kept_up = true;
    hud_put(hundreds == '0' ? ' ' : hundreds);
    hud_put_two_digits((uint8_t)rest);
    if (hud_kept_up) {
        storm.count_shown = bullet_total;
    }
}

static void put_dropped(void) {
    hud_column = DROPPED_COLUMN;
    hud_kept_up = true;
    hud_put_two_digits(hw_dropped_frames < DROPPED_LIMIT ? (uint8_t)hw_dropped_frames
                                                         : DROPPED_LIMIT);
    hud_put(hw_dropped_frames > DROPPED_LIMIT ? '+' : ' ');
    if (hud_kept_up) {
        storm.dropped_shown = hw_dropped_frames;
    }
}

void storm_enter(void) {
    kit_load();
    field_open(asset_find(ASSET_SKY_STARS));
    tile_bullets_dress(AIM_RADAR_FINE);
    player_place();
    player_fly();
    while (!field_is_ready()) {
        tile_bullets_tick(UINT16_MAX);
        field_present();
        field_work(UINT16_MAX);
    }
    hud_open(DROPPED_LABEL_COLUMN);
    budget_begin();
    hud_column = 0;
    hud_kept_up = true;
    hud_put_text(" BULLETS  00  DROPPED 00 ESC:END");
    sound_play_tune(ASSET_TUNE_LAST_BOSS);
}

/* One eye fires its next arms, if enough of its bullets have left. */
static void feed(void) {
    static volley_order *arms;
    storm.eye ^= 1;
    uint8_t count = storm.eye ? field_pools[1].count : field_pools[0].count;
    if ((uint8_t)(count + ARMS) > storm.wanted || !budget_try(PRICE_STORM_FIRE)) {
        return;
    }
    aim_direction swirl = storm.swirls[storm.eye] += SWIRL;
    arms = volley_queue();
    arms->look = storm.eye;
    arms->method = AIM_RADAR_FINE;
    arms->speed = SPEED;
    arms->count = ARMS;
    arms->spacing = UINT16_MAX / ARMS + 1;
    arms->direction = (uint16_t)((uint16_t)(storm.eye ? (uint8_t)-swirl : swirl) << 8);
    arms->x = storm.eye ? RIGHT_EYE : LEFT_EYE;
    arms->y = EYE_Y;
}

static void update_line(void) {
    if (storm.dropped_shown != hw_dropped_frames && budget_try(PRICE_STORM_NUMBER)) {
        put_dropped();
    } else if (storm.count_shown != bullet_total && budget_try(PRICE_STORM_NUMBER)) {
        put_count();
    }
}

/* In the lighter of a picture's two frames. */
static void use_spare_time(void) {
    bullet_total = field_count();
    bullet_count = bullet_total < UINT8_MAX ? (uint8_t)bullet_total : UINT8_MAX;
    field.room = UINT16_MAX; /* storm.wanted is the limit */
    if (!volleys.queued) {
        feed();
    }
    tile_bullets_work(0);
    if (!(field.pictures & (LINE_PERIOD - 1))) {
        update_line();
    }
}

void storm_tick(void) {
    if (buttons.pressed & (BUTTON_QUIT | BUTTON_BOMB)) {
        game_setup.start = START_TITLE;
        game_request_restart();
    }
    if (storm.wanted < MOST_FROM_AN_EYE && !((uint8_t)scene.ticks & (RISE_TICKS - 1))) {
        storm.wanted++;
    }
    budget_deduct(PRICE_STORM_TICK);
    player_fly();
    if (!field.half_built) {
        field_lighten_next_frame(FIRING_CYCLES);
    }
    tile_bullets_tick(UINT16_MAX);
    if (field.touch == FIELD_BULLET) {
        player.safe_ticks = HURT_TICKS;
    } else if (player.safe_ticks) {
        player.safe_ticks--;
    }

    sprites_begin();
    if (field.lens_shown) {
        tile_bullets_draw_lens();
    }
    player_draw();
    sprites_end();

    if (!field.half_built) {
        use_spare_time();
    }
}
