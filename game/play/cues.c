#include "game/play/cues.h"

#include "engine/core/scroll.h"
#include "game/play/boss.h"
#include "game/play/boss_steps.h"
#include "game/play/budget.h"
#include "game/play/enemies.h"

/* With no slot free, an enemy is left out; but a phase's part waits, as long as the phase lasts. */
void cues_play_next(void) {
    static const stage_cue *cue;
    static enemy_start start;
    if (!budget_try_urgent(PRICE_SPAWN)) {
        return;
    }
    cue = (const stage_cue *)(stage_map() + stage.next_cue);
    stage.next_cue_tick = cue->tick;
    if (cue->tick > stage.clock ||
        (cue->kind == CUE_PART && boss.step == BOSS_FIGHTS && !enemies_free_slot())) {
        return;
    }
    stage.next_cue += sizeof *cue;
    stage.next_cue_tick = cue[1].tick;
    if (cue->kind > CUE_PART) {
        boss_play_cue(cue);
        return;
    }
    start.type = cue->type;
    start.x = cue->x;
    start.y = cue->y;
    start.sides = cue->mirrored;
    start.heading = AIM_DOWN;
    if (cue->kind == CUE_PART) {
        start.x += boss.x;
        start.y += boss.y;
    } else if (cue->kind == CUE_GROUND) {
        start.y += (uint8_t)scroll.line;
    }
    enemies_add(&start);
}
