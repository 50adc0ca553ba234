#include "game/stick.h"

#include "game/scene.h"

#include <stdbool.h>

stick_state stick;

static uint8_t count_held(uint8_t ticks, bool held) {
    return held ? (uint8_t)(ticks + (ticks != UINT8_MAX)) : 0;
}

static bool is_fresh(uint8_t ticks) {
    return ticks && ticks <= STICK_TOGETHER_TICKS;
}

/* `b_before` is b_ticks as it was on the last tick. */
static uint8_t in_a_fight(uint8_t b_before) {
    if (is_fresh(stick.a_ticks) && is_fresh(stick.b_ticks)) {
        stick.spent = true;
        return BUTTON_PAUSE;
    }
    stick.firing |= stick.a_ticks != 0;
    uint8_t meant = stick.firing ? BUTTON_FIRE : 0;
    if (stick.a_ticks > STICK_HOLD_TICKS) {
        meant |= BUTTON_SLOW;
    }
    /* B bombs as soon as it cannot be half of a pause. */
    if (stick.b_ticks ? stick.a_ticks || !is_fresh(stick.b_ticks) : is_fresh(b_before)) {
        meant |= BUTTON_BOMB;
    }
    return meant;
}

/* A machine reports FIRE with trigger A and BOMB with B, which is what menus want. */
button_mask stick_translate(button_mask down) {
    uint8_t b_before = stick.b_ticks;
    stick.a_ticks = count_held(stick.a_ticks, (down & BUTTON_TRIGGER_A) != 0);
    stick.b_ticks = count_held(stick.b_ticks, (down & BUTTON_TRIGGER_B) != 0);
    uint8_t triggers = (stick.a_ticks ? BUTTON_FIRE : 0) | (stick.b_ticks ? BUTTON_BOMB : 0);
    down &= (button_mask)~triggers;
    if (stick.spent) {
        stick.spent = triggers != 0;
        return down;
    }
    if (scene.paused) {
        stick.spent = stick.a_ticks != 0; /* the press that resumes must not bomb or pause */
        return down | (triggers & BUTTON_FIRE);
    }
    if (scene.current == SCENE_STAGE || scene.current == SCENE_BOSS) {
        return down | in_a_fight(b_before);
    }
    stick.firing = false;
    return down | triggers;
}
