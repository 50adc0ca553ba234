#include "game/play/late_start.h"

#include "engine/core/scroll.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/boss_steps.h"
#include "game/play/cues.h"
#include "game/run.h"

#include <string.h>

static stage_header header;

static uint16_t line_of_phase(uint8_t index) {
    return ((const boss_phase *)(stage_map() + header.phases))[index].line;
}

/* `number` counts from 1. */
static uint8_t index_among(uint8_t number, uint8_t count) {
    return (uint8_t)((number < count ? number : count) - 1);
}

static uint16_t line_of_row(uint16_t row, uint16_t last_line) {
    if (row <= STAGE_FIRST_ROW) {
        return 0;
    }
    row -= STAGE_FIRST_ROW;
    return row < last_line / SCROLL_ROW_LINES ? (uint16_t)(row * SCROLL_ROW_LINES) : last_line;
}

static void skip_waves(uint16_t tick) {
    static const stage_cue *cue;
    const uint8_t *block = stage_map();
    for (cue = (const stage_cue *)(block + header.cues); cue->tick < tick; cue++) {
        uint8_t drop = ((const enemy_type *)(block + cue->type))->drop;
        if (drop < WEAPON_COUNT && run.weapons[drop] < WEAPON_TOP_LEVEL) {
            run.weapons[drop]++;
        }
    }
    cues_begin((stage_place)((const uint8_t *)cue - block), tick);
}

static void start_at_line(uint16_t line) {
    skip_waves(scroll_load(header.scenery, line));
}

static void start_at_phase(uint8_t index) {
    start_at_line(line_of_phase(index));
    boss.phase_index = index;
    boss_skip_arrival();
}

void late_start_enter(void) {
    memcpy(&header, stage_map(), sizeof header);
    bool is_first = run.stage == game_setup.stage;
    if (is_first && game_setup.phase) {
        start_at_phase(header.midboss_phases + index_among(game_setup.phase, header.boss_phases));
        return;
    }
    if (is_first && game_setup.midboss && header.midboss_phases) {
        start_at_phase(index_among(game_setup.midboss, header.midboss_phases));
        return;
    }
    uint16_t line = line_of_phase(header.midboss_phases);
    if (game_setup.start != START_BOSS_RUSH) {
        line = line_of_row(is_first ? game_setup.row : 0, line);
    }
    start_at_line(line);
    while (line_of_phase(boss.phase_index) < line) {
        boss.phase_index++;
    }
}
