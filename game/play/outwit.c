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

#define COUNT_TICK(ticks)                                                                          \
    do {                                                                                           \
        if ((ticks) != UINT8_MAX) {                                                                \
            (ticks)++;                                                                             \
        }                                                                                          \
    } while (0)

static void follow_sideways(uint8_t leftwards) {
    if (leftwards == outwit.leftwards) {
        COUNT_TICK(outwit.sideways_ticks);
    } else {
        outwit.leftwards = leftwards;
        outwit.turns++;
        outwit.sideways_ticks = 1;
    }
    outwit.ticks_since_sideways = 0;
    outwit.still_ticks = 0;
}

static void follow_otherwise(void) {
    outwit.sideways_ticks = 0;
    COUNT_TICK(outwit.ticks_since_sideways);
    if (player.mover.vy) {
        outwit.still_ticks = 0;
    } else {
        COUNT_TICK(outwit.still_ticks);
    }
}

void outwit_tick(void) {
    if (player.mover.vx) {
        follow_sideways(player.mover.vx < 0);
    } else {
        follow_otherwise();
    }
    if (!outwit_is_due()) {
        outwit.clock++;
    }
}

void outwit_review_due(void) {
    if (budget_try_urgent(PRICE_OUTWIT_REVIEW)) {
        outwit_review(outwit.agenda[outwit.clock]);
        outwit.agenda[outwit.clock] = 0;
    }
}
