/* The part of outwitting that runs on every tick. outwit_lessons.c has the judging. */
#include "game/play/outwit.h"

#include "game/play/budget.h"
#include "game/play/player.h"

void outwit_homing(actor *chaser, aim_direction off_course) {
    bool behind = (uint8_t)(off_course - AIM_DOWN) < AIM_LEFT;
    if (behind && budget_try(PRICE_OUTWIT_OVERSHOOT)) {
        outwit_judge_overshoot(chaser);
    }
}

static void follow_ship(void) {
    if (player.mover.vx) {
        uint8_t leftwards = player.mover.vx < 0;
        if (leftwards != outwit.leftwards) {
            outwit.leftwards = leftwards;
            outwit.turns++;
            outwit.sideways_ticks = 0;
        }
        if (outwit.sideways_ticks != UINT8_MAX) {
            outwit.sideways_ticks++;
        }
        outwit.ticks_since_sideways = 0;
        outwit.still_ticks = 0;
        return;
    }
    outwit.sideways_ticks = 0;
    if (outwit.ticks_since_sideways != UINT8_MAX) {
        outwit.ticks_since_sideways++;
    }
    if (player.mover.vy) {
        outwit.still_ticks = 0;
    } else if (outwit.still_ticks != UINT8_MAX) {
        outwit.still_ticks++;
    }
}

void outwit_tick(void) {
    follow_ship();
    if (outwit.agenda[outwit.clock]) {
        if (!budget_try_urgent(PRICE_OUTWIT_REVIEW)) {
            return;
        }
        outwit_review(outwit.agenda[outwit.clock]);
        outwit.agenda[outwit.clock] = 0;
    }
    outwit.clock++;
}
