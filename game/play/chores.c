#include "game/play/chores.h"

#include "engine/core/scroll.h"
#include "game/play/boss.h"
#include "game/play/budget.h"
#include "game/play/collisions.h"
#include "game/play/cues.h"
#include "game/play/hud.h"
#include "game/play/outwit.h"
#include "game/play/reward.h"
#include "game/play/script/volley_threads.h"
#include "game/play/stage.h"
#include "game/play/threads.h"
#include "game/play/tile_bullets.h"
#include "game/play/weapons.h"

/* Ticks. */
enum {
    BOOKS_DELAY_LIMIT = 6,
    LONGEST_LEAD = 2 /* so that the rest get either of a picture's two frames in turn */
};

#define ANY_DUE(list) (sweep.list[0] != NO_THREAD)

/* ---- Scripts ---- */

/* While the field's queue of orders is full, it needs the time more than guns and volleys do. */
static void run_guns(void) {
    if (!budget.guns_held && !volley_queue_is_full() && budget_try(PRICE_THREADS)) {
        threads_run_guns();
    } else {
        budget.waited |= WAITED_GUN;
    }
    sweep.due_guns[0] = NO_THREAD;
}

static void run_paths(void) {
    if (budget_try(PRICE_THREADS)) {
        threads_run_paths();
    }
}

static void run_volleys(void) {
    if (!volley_queue_is_full() && budget_try_urgent(PRICE_THREADS)) {
        threads_run_volleys();
    }
}

static void count_volleys_down(void) {
    if (budget_try(PRICE_VOLLEY_TIMERS) &&
        budget_try_each(PRICE_EACH_VOLLEY_TIMER, volley_threads.span)) {
        actors_count_down_volleys(volley_threads.span, volley_threads.timers);
        if (volley_threads.timers[(uint8_t)(volley_threads.span - 1)] == TIMER_OFF) {
            volley_threads.span--;
        }
    }
}

static void run_scripts(void) {
    if (ANY_DUE(due_volleys)) {
        run_volleys();
    }
    if (ANY_DUE(due_paths)) {
        run_paths();
    }
    if (ANY_DUE(due_guns)) {
        run_guns();
    }
    if (outwit_is_due()) {
        outwit_review_due();
    }
    if (field.shown) {
        tile_bullets_work(0);
    }
}

/* ---- The books: the boss's gauge and steps, the score and the status line ---- */

static void pay_points(void) {
    if (budget_try(PRICE_PAY_POINTS)) {
        reward_pay();
    }
}

static void update_hud(void) {
    if (budget_try(PRICE_HUD)) {
        hud_tick();
    }
}

static void keep_books(void) {
    if (!budget_try(PRICE_BOOKS)) {
        return;
    }
    if (boss.step || scroll.stopped) {
        boss_tick();
    }
    if (reward.owed && !(hud.stale & HUD_SCORE)) {
        pay_points();
    }
    if (hud.stale) {
        update_hud();
    }
    if (!(hud.stale | budget.guns_held) && !reward.owed) {
        stage.books_delay = 0;
    }
}

/* ---- The order ---- */

/* A fight's patterns show a late volley more than a late turn or a late digit. So its guns go
 * first, though not on every tick, or they might leave the rest no time. */
static void let_guns_lead(void) {
    if (field.shown && stage.guns_led != LONGEST_LEAD) {
        stage.guns_led++;
        run_guns();
    } else {
        stage.guns_led = 0;
    }
}

/* Now and then the books come next, in a frame that has not sent the field. They hold up no gun. */
static void let_books_lead(void) {
    static uint8_t guns_were_held;
    guns_were_held = budget.guns_held;
    keep_books();
    budget.guns_held = guns_were_held;
    stage.books_delay = 0;
}

/* These go on even in the frame that has sent the field, and has little time left. */
static void do_ships_chores(void) {
    if (budget_try(PRICE_SHIPS_CHORES)) {
        weapons_fire();
        reward_tick();
        outwit_tick();
    }
}

static void do_the_rest(void) {
    if (!budget_try(PRICE_CHORES)) {
        if (ANY_DUE(due_guns)) {
            budget.waited |= WAITED_GUN;
        }
        return;
    }
    collisions_reward();
    if (cues_are_due()) {
        cues_play_next();
    }
    run_scripts();
    if (stage.books_delay) {
        keep_books();
    }
}

void chores_do(void) {
    sweep.due_volleys[0] = NO_THREAD;
    if (volley_threads.span) {
        count_volleys_down();
    }
    if (ANY_DUE(due_guns)) {
        let_guns_lead();
    } else {
        stage.guns_led = 0;
    }
    if (++stage.books_delay > BOOKS_DELAY_LIMIT && !field.half_built) {
        let_books_lead();
    }
    do_ships_chores();
    do_the_rest();
}
