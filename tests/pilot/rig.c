#include "tests/pilot/rig.h"

#include "engine/core/scroll.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/bullets.h"
#include "game/play/enemies.h"
#include "game/play/player.h"
#include "game/play/stage.h"

#include <glib.h>

void rig_idle(void) {
    player.safe_ticks = 2;
    machine_tick(0);
}

void rig_reach_row(int stage_number, uint8_t difficulty, int row) {
    machine_power_on(&(game_setup_state){
        .start = START_PRACTICE, .stage = (uint8_t)(stage_number - 1), .difficulty = difficulty});
    while (scene.current != SCENE_STAGE ||
           scroll.line < (row - STAGE_FIRST_ROW) * SCROLL_ROW_LINES) {
        rig_idle();
    }
    enemies_rout();
    bullets_clear();
}

void rig_reach_boss(int stage_number, uint8_t difficulty) {
    rig_reach_row(stage_number, difficulty, STAGE_FIRST_ROW);
    while (boss.step != BOSS_FIGHTS || boss.phase.is_midboss) {
        rig_idle();
    }
}

void rig_place_ship(point place) {
    player_place();
    player.mover.x = POSITION(place.x);
    player.mover.y = POSITION(place.y);
}

void *rig_snapshot(void) {
    void *snapshot = g_malloc(machine_snapshot_size());
    machine_save(snapshot);
    return snapshot;
}
