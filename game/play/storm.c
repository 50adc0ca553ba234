#include "game/play/storm.h"

#include "asset_ids.h"
#include "engine/core/hardware.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/play/effort.h"
#include "game/play/hud.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kernels/field_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/scene.h"

enum {
    RISE_TICKS = 4, /* for one more bullet */
    ARMS = 8,       /* the two eyes take them in turn */
    LEFT_EYE = 88,
    RIGHT_EYE = 168,
    EYE_Y = 92,
    SWIRL = 7,
    SPEED = 9,
    HURT_TICKS = 8,

    COUNT_COLUMN = 9,
    DROPPED_LABEL_COLUMN = 14,
    DROPPED_COLUMN = 22,
    DROPPED_LIMIT = 99,

    SPARE = 5000 / EFFORT_CYCLES, /* with the field full */
    FIRE_EFFORT = EFFORT(620),
    AIM_EFFORT = EFFORT(900),
    NUMBER_EFFORT = EFFORT(1000)
};

storm_state storm;

static void put_count(void) {
    uint8_t count = bullet_count;
    hud_column = COUNT_COLUMN;
    hud_kept_up = true;
    hud_put(count >= 100 ? '1' : ' ');
    hud_put_two_digits(count >= 100 ? count - 100 : count);
    if (hud_kept_up) {
        storm.count_shown = count;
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
    field_open(COLOUR_BLACK);
    for (field_dress(AIM_RADAR); field.tiles_left;) {
        field_load_tile();
    }
    hud_open(DROPPED_LABEL_COLUMN);
    effort = UINT8_MAX;
    hud_column = 0;
    hud_put_text(" BULLETS  00  DROPPED 00  Q:QUIT");
    player_place();
    sound_play_tune(ASSET_TUNE_LAST_BOSS);
}

/* The right eye is the mirror image of the left. */
static void aim_ahead(void) {
    static aim_velocity *place;
    uint8_t arm = storm.aimed++ & (ARMS - 1);
    place = &storm.queue[arm & (STORM_QUEUE - 1)];
    if (!arm) {
        storm.swirl += SWIRL;
    }
    aim_direction heading = (aim_direction)(storm.swirl + (arm >> 1) * (256 / (ARMS / 2)));
    *place = aim_polar(arm & 1 ? (aim_direction)(AIM_LEFT - heading) : heading, SPEED);
}

static void refill(void) {
    muzzle.y = EYE_Y;
    muzzle.late = 0;
    while (field.count < storm.wanted && storm.fired != storm.aimed && effort_spend(FIRE_EFFORT)) {
        muzzle.x = storm.fired & 1 ? RIGHT_EYE : LEFT_EYE;
        field_add(storm.queue[storm.fired++ & (STORM_QUEUE - 1)]);
    }
}

static void use_spare_effort(void) {
    while ((uint8_t)(storm.aimed - storm.fired) != STORM_QUEUE && effort_spend(AIM_EFFORT)) {
        aim_ahead();
    }
    if (storm.dropped_shown != hw_dropped_frames && effort_spend(NUMBER_EFFORT)) {
        put_dropped();
    } else if (storm.count_shown != bullet_count && effort_spend(NUMBER_EFFORT)) {
        put_count();
    }
}

void storm_tick(void) {
    if (buttons.pressed & (BUTTON_QUIT | BUTTON_BOMB)) {
        game_setup.start = START_TITLE;
        game_request_restart();
    }
    if (storm.wanted < FIELD_LIMIT && !((uint8_t)scene.ticks & (RISE_TICKS - 1))) {
        storm.wanted++;
    }
    effort = SPARE + FIELD_BULLETS_EFFORT((uint8_t)(FIELD_LIMIT - field.count)) / 2;
    player_fly();
    field_tick();
    uint8_t touch = field_touch();
    if (touch) {
        effort_charge(FIELD_LENS_EFFORT);
    }
    if (touch == FIELD_BULLET) {
        player.safe_ticks = HURT_TICKS;
    } else if (player.safe_ticks) {
        player.safe_ticks--;
    }
    refill();
    bullet_count = field.count;
    use_spare_effort();

    sprites_begin();
    if (field.lens_shown) {
        field_draw_lens();
    }
    player_draw();
    sprites_end();
}
