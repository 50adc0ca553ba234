#include "game/lab/lab.h"

#include "engine/core/buttons.h"
#include "engine/core/video.h"
#include "game/lab/display.h"
#include "game/lab/menu.h"
#include "game/lab/target.h"
#include "game/lab/volleys.h"

/* Here ratio and radar round to opposite sides of the true line, and ratio is a quarter faster. */
enum {
    TURRET_HOME_X = 68,
    TURRET_HOME_Y = 60,
    TARGET_HOME_X = 172,
    TARGET_HOME_Y = 149
};

/* Turns of idle() that last as long on the Z80 as moving the bullets does, and as leading does. */
enum {
    FLIGHT_TURNS = 57,
    LEAD_TURNS = 24
};

lab_state lab;

const uint8_t lab_colours[LAB_ENTRANTS] = {COLOUR_DARK_YELLOW, COLOUR_CYAN, COLOUR_DARK_RED,
                                           COLOUR_BLUE};

void lab_enter(void) {
    static const uint8_t opening[LAB_SETTING_COUNT] = {AIM_RATIO,     AIM_RADAR, LAB_NO_METHOD,
                                                       LAB_NO_METHOD, LAB_FLOWN, LAB_TOP_SPEED};
    for (uint8_t setting = 0; setting < (uint8_t)LAB_SETTING_COUNT; setting++) {
        lab.settings[setting] = opening[setting];
    }
    lab_place_turret(TURRET_HOME_X, TURRET_HOME_Y);
    lab_place_target(TARGET_HOME_X, TARGET_HOME_Y);
    lab_reset();
    lab_display_load();
}

/* Flight and lead fill the vertical blank, so the border's bars begin beside the picture. The video
 * chip cannot say which line it is on: without them, only counting keeps the bars there. */
static void idle(uint8_t turns) {
    for (volatile uint8_t turn = turns; turn != 0; turn--) {
    }
}

void lab_tick(void) {
    lab_menu_tick();
    bool running = !lab.settings[LAB_PAUSED] || lab.step_due;
    lab.step_due = false;

    lab_target_steer(lab.menu_open ? 0 : buttons.held);
    if (running) {
        lab.clock++;
        lab_target_follow_path();
        lab_volleys_fly();
    } else {
        idle(FLIGHT_TURNS);
    }
    if (!lab.settings[LAB_LEAD]) {
        idle(LEAD_TURNS);
    }
    lab_volleys_aim();

    /* Launching, homing and text each take a fifth of a frame, so a tick does one of them. */
    if (!running || !(lab_volleys_launch() || lab_volleys_home())) {
        lab_display_text();
    }
    lab_display_sprites();
}
