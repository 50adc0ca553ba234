#include "tests/screens/driver.h"

#include "engine/core/text.h"
#include "game/game.h"

#include <string.h>

void power_on(uint8_t start, uint8_t stage) {
    machine_power_on(&(game_setup_state){.start = start, .stage = stage});
}

void go_to(uint8_t next) {
    scene_change(next);
    machine_tick(0);
    assert_int_equal(scene.current, next);
}

void hold(button_mask down, int ticks) {
    for (int i = 0; i < ticks; i++) {
        machine_tick(down);
    }
}

void tap(button_mask down) {
    machine_tick(down);
    machine_tick(0);
}

int hold_until_scene_ends(button_mask down, int limit) {
    uint8_t first = scene.current;
    int ticks = 0;
    for (; scene.current == first; ticks++) {
        assert_true(ticks < limit);
        machine_tick(down);
    }
    return ticks;
}

static char character_of(uint8_t tile) {
    if (tile < TEXT_FIRST_CHARACTER || tile >= FONT_THIRD + TEXT_FIRST_CHARACTER) {
        return ' ';
    }
    return (char)((tile - TEXT_FIRST_CHARACTER) % TEXT_CHARACTERS + TEXT_FIRST_CHARACTER);
}

bool screen_shows(const char *text) {
    for (int row = 0; row < SCREEN_ROWS; row++) {
        char line[SCREEN_COLUMNS + 1] = "";
        for (int column = 0; column < SCREEN_COLUMNS; column++) {
            line[column] =
                character_of(machine_vdp.vram[VRAM_NAMES + row * SCREEN_COLUMNS + column]);
        }
        if (strstr(line, text)) {
            return true;
        }
    }
    return false;
}

score score_of(uint32_t points) {
    score result;
    for (int i = SCORE_DIGITS - 1; i >= 0; i--, points /= 10) {
        result.digits[i] = (uint8_t)(points % 10);
    }
    return result;
}
