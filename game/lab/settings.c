/* What each of the arena's settings may be, and what changing it does. */
#include "game/lab/display.h"
#include "game/lab/lab.h"
#include "game/lab/target.h"

static const uint8_t last_values[LAB_SETTING_COUNT] = {
    LAB_NO_METHOD - 1, LAB_NO_METHOD, LAB_NO_METHOD, LAB_NO_METHOD, LAB_PATH_COUNT - 1,
    LAB_TOP_SPEED,     true,          true,          true};

void lab_set(uint8_t setting, uint8_t value) {
    lab.settings[setting] = value;
    lab_display_touch_item(setting);
    lab.stale_rows |= LAB_ROW_HINT;
    if (setting < LAB_PATH) {
        lab_display_touch_entrant(setting - LAB_METHOD);
    } else if (setting == LAB_PATH) {
        lab_target_start_path();
    }
    if (setting != LAB_PAUSED) {
        lab_reset();
    }
}

void lab_step(void) {
    lab_set(LAB_PAUSED, true);
    lab.step_due = true;
}

void lab_place_target(int16_t x, int16_t y) {
    if (lab.settings[LAB_PATH] >= LAB_LINE) {
        lab_set(LAB_PATH, LAB_FLOWN);
    }
    lab_target_put(x, y);
}

static bool allowed(uint8_t setting, uint8_t value) {
    if (setting == LAB_SPEED) {
        return value != 0;
    }
    if (setting >= LAB_PATH || value == LAB_NO_METHOD) {
        return true;
    }
    for (uint8_t entrant = 0; entrant < (uint8_t)LAB_ENTRANTS; entrant++) {
        if (lab.settings[LAB_METHOD + entrant] == value) {
            return false;
        }
    }
    return true;
}

void lab_change(uint8_t setting, bool forwards) {
    uint8_t last = last_values[setting];
    uint8_t value = lab.settings[setting];
    do {
        if (forwards) {
            value = value == last ? 0 : (uint8_t)(value + 1);
        } else {
            value = value == 0 ? last : (uint8_t)(value - 1);
        }
    } while (!allowed(setting, value));
    lab_set(setting, value);
}
