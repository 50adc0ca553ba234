#include "game/stick.h"

#include "game/scene.h"

#include <stdbool.h>

stick_state stick;

/* A Z80 is far quicker with statics and single bytes. Both of these are buttons of the low byte. */
static uint8_t triggers; /* FIRE for A and BOMB for B, as a machine reports them */
static uint8_t meant;

static uint8_t b_before; /* b_ticks as it was on the last tick */

#define IS_FRESH(ticks) ((uint8_t)((ticks) - 1) < STICK_TOGETHER_TICKS)

static void count_triggers(uint8_t high_buttons) {
    b_before = stick.b_ticks;
    triggers = 0;
    if (high_buttons & BUTTON_TRIGGER_A >> 8) {
        triggers = BUTTON_FIRE;
        if (stick.a_ticks != UINT8_MAX) {
            stick.a_ticks++;
        }
    } else {
        stick.a_ticks = 0;
    }
    if (high_buttons & BUTTON_TRIGGER_B >> 8) {
        triggers |= BUTTON_BOMB;
        if (stick.b_ticks != UINT8_MAX) {
            stick.b_ticks++;
        }
    } else {
        stick.b_ticks = 0;
    }
}

static void read_in_a_fight(void) {
    if (IS_FRESH(stick.b_ticks) && IS_FRESH(stick.a_ticks)) {
        stick.spent = true;
        meant = BUTTON_PAUSE;
        return;
    }
    if (stick.a_ticks) {
        stick.firing = true;
        meant = stick.a_ticks > STICK_HOLD_TICKS ? BUTTON_FIRE | BUTTON_SLOW : BUTTON_FIRE;
    } else if (stick.firing) {
        meant = BUTTON_FIRE;
    }
    /* B bombs as soon as it cannot be half of a pause. */
    if (stick.b_ticks) {
        if (stick.a_ticks || !IS_FRESH(stick.b_ticks)) {
            meant |= BUTTON_BOMB;
        }
    } else if (IS_FRESH(b_before)) {
        meant |= BUTTON_BOMB;
    }
}

/* Menus want the triggers as they are. */
static void read_triggers(void) {
    meant = 0;
    if (stick.spent) {
        if (!triggers) {
            stick.spent = false;
        }
    } else if (scene.paused) {
        meant = triggers & BUTTON_FIRE;
        stick.spent = meant != 0; /* the press that resumes must not bomb or pause */
    } else if (scene.current == SCENE_STAGE || scene.current == SCENE_BOSS) {
        read_in_a_fight();
    } else {
        stick.firing = false;
        meant = triggers;
    }
}

button_mask stick_translate(button_mask down) {
    static uint8_t low;
    static uint8_t high;
    low = (uint8_t)down;
    high = (uint8_t)(down >> 8);
    count_triggers(high);
    read_triggers();
    low = (low & (uint8_t)~triggers) | meant;
    return (button_mask)((button_mask)high << 8 | low);
}
