#include "game/play/storm.h"

#include "asset_ids.h"
#include "engine/core/field/cycles.h"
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
    MOST_BULLETS = 272,
    LINE_PERIOD = 8, /* pictures */

    /* The eyes are in the upper corners, so that a bullet lasts long and few need firing. */
    EYE_X = 6,
    EYE_Y = 10,
    FAN = 5,
    FAN_FIRST = 10, /* directions */
    FAN_GAP = 9,
    SWAY_STEP = 2,
    SPEED = 5,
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
    field_open(asset_find(ASSET_SKY_VOID));
    tile_bullets_dress(AIM_RADAR_FINE);
    field.lens_patterns = 0; /* nothing kills here, and a lens would cost 15 bullets */
    player_place();
    ship_fly();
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

/* The eye with fewer bullets orders its next fan, a little further round. */
static void order_fan(void) {
    static volley_order *fan;
    static uint8_t eye;
    eye = field_pools[0].count > field_pools[1].count;
    uint8_t sway = storm.sways[eye] + SWAY_STEP;
    if (sway >= FAN_GAP) {
        sway -= FAN_GAP;
    }
    storm.sways[eye] = sway;
    sway += FAN_FIRST;
    if (eye) {
        sway = (uint8_t)(AIM_LEFT - (FAN - 1) * FAN_GAP - sway);
    }
    fan = volley_queue();
    fan->direction = (uint16_t)(sway << 8);
    fan->spacing = FAN_GAP << 8;
    fan->look = eye;
    fan->method = AIM_RADAR_FINE;
    fan->speed = SPEED;
    fan->count = FAN;
    fan->x = eye ? SCREEN_WIDTH - 1 - EYE_X : EYE_X;
    fan->y = EYE_Y;
}

static void update_line(void) {
    if (storm.dropped_shown != hw_dropped_frames && budget_try(PRICE_STORM_NUMBER)) {
        put_dropped();
    } else if (storm.count_shown != bullet_total && budget_try(PRICE_STORM_NUMBER)) {
        put_count();
    }
}

/* A fan need not catch up, which takes time. */
static void fire_fan(void) {
    volleys.queue[volleys.first].picture = field.pictures;
    field.room = UINT16_MAX; /* storm.wanted is the limit */
    budget_deduct_cycles(field_work(budget_spare_cycles()));
}

static void use_spare_time(void) {
    bullet_total = field_count();
    bullet_count = bullet_total < UINT8_MAX ? (uint8_t)bullet_total : UINT8_MAX;
    if (storm.wanted < MOST_BULLETS) {
        storm.wanted++;
    }
    if (volleys.queued) {
        if (budget_spare_cycles() >= FIELD_LEAST_WORK) {
            fire_fan();
        }
    } else if (bullet_total + FAN <= storm.wanted && budget_try(PRICE_STORM_FIRE)) {
        order_fan();
    }
    if (!(field.pictures & (LINE_PERIOD - 1))) {
        update_line();
    }
}

/* A picture's first frame is filled to the brim, which leaves all the spare time in its second. */
void storm_tick(void) {
    if (buttons.pressed & (BUTTON_QUIT | BUTTON_BOMB)) {
        game_setup.start = START_TITLE;
        game_request_restart();
    }
    budget_deduct(PRICE_STORM_TICK);
    ship_fly();
    if (!field.half_built) {
        field_fill_this_frame(budget_spare_cycles());
    }
    tile_bullets_tick(UINT16_MAX);
    if (field.touch == FIELD_BULLET) {
        player.safe_ticks = HURT_TICKS;
    } else if (player.safe_ticks) {
        player.safe_ticks--;
    }

    sprites_begin();
    player_draw();
    sprites_end();

    if (!field.half_built) {
        use_spare_time();
    }
}
