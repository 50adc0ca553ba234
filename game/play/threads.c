#include "game/play/threads.h"

#include "game/play/budget.h"
#include "game/play/enemies.h"

/* One thread may end or restart another that is later in the list. */
void threads_tick(void) {
    static const uint8_t *due;
    actors_count_down(enemies.span, enemies.timers);
    for (due = sweep.due; *due != NO_THREAD; due++) {
        if ((budget.guns_held && *due >= FIRST_GUN_THREAD) || !budget_try(PRICE_THREAD)) {
            return;
        }
        if (enemies.timers[*due] == TIMER_DUE) {
            enemies_run_thread(*due);
        }
    }
}
