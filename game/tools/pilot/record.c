#include "game/tools/pilot/record.h"

#include "engine/host/machine.h"
#include "engine/text/text.h"
#include "game/demo.h"
#include "game/game.h"
#include "game/host/descriptor.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/screens.h"
#include "game/tools/pilot/pilot.h"

enum {
    CHECKPOINT_TICKS = 60,
    TRIES_A_CHECKPOINT = 4,
    TRIES_WITHOUT_BOMBS = 24,
    TRY_LIMIT = 200,
    TITLE_TICKS = 30,
    DEMO_TICKS = 45 * TICKS_PER_SECOND
};

typedef struct {
    GArray *buttons;        /* one for each tick */
    GPtrArray *checkpoints; /* a snapshot before every CHECKPOINT_TICKS of them */
} recorder;

static void play(recorder *taken, button_mask down) {
    if (taken->buttons->len == taken->checkpoints->len * CHECKPOINT_TICKS) {
        void *snapshot = g_malloc(machine_snapshot_size());
        machine_save(snapshot);
        g_ptr_array_add(taken->checkpoints, snapshot);
    }
    g_array_append_val(taken->buttons, down);
    if (game_setup.start == START_DEMO) {
        demo.span = (demo_span){.buttons = (uint8_t)down, .ticks = 1};
        down = 0;
    }
    machine_tick(down);
}

static void go_back(recorder *taken, int checkpoints) {
    int kept = MAX((int)taken->checkpoints->len - checkpoints, 1);
    g_ptr_array_set_size(taken->checkpoints, kept);
    g_array_set_size(taken->buttons, (guint)(kept - 1) * CHECKPOINT_TICKS);
    machine_restore(taken->checkpoints->pdata[kept - 1]);
}

/* Every other tick, because the title counts presses. */
static button_mask work_title(const game_setup_state *wanted) {
    if (scene.ticks < TITLE_TICKS || scene.ticks % 2) {
        return 0;
    }
    if (game_setup.ship != wanted->ship) {
        return title.line == TITLE_SHIP ? BUTTON_RIGHT : BUTTON_DOWN;
    }
    if (title.line != TITLE_GAME) {
        return BUTTON_UP;
    }
    return game_setup.difficulty == wanted->difficulty ? BUTTON_FIRE : BUTTON_RIGHT;
}

static bool is_over(void) {
    if (game_setup.start == START_PRACTICE) {
        return run.phase != RUN_PLAYING;
    }
    return run.phase == RUN_CLEARED && scene.current != SCENE_TALLY &&
           scene.current != SCENE_ENDING;
}

/* False if the ship was lost. */
static bool try_flight(recorder *taken, const game_setup_state *wanted, guint tick_limit,
                       const pilot_skill *skill, uint32_t seed) {
    g_autoptr(pilot) flyer = pilot_new(skill, seed);
    while (!is_over() && taken->buttons->len < tick_limit && !run.record.deaths) {
        play(taken, scene.current == SCENE_TITLE ? work_title(wanted) : pilot_fly(flyer));
    }
    return !run.record.deaths;
}

/* `wanted` is what to choose, if `setup` begins at the title. */
static replay *record(const game_setup_state *setup, const game_setup_state *wanted,
                      guint tick_limit, GError **error) {
    g_autoptr(GArray) buttons_held = g_array_new(FALSE, FALSE, sizeof(button_mask));
    g_autoptr(GPtrArray) checkpoints = g_ptr_array_new_with_free_func(g_free);
    recorder taken = {buttons_held, checkpoints};
    guint furthest = 0;
    int tries = 0;
    machine_power_on(setup);
    pilot_skill skill = pilot_ace;
    for (uint32_t seed = setup->seed * TRY_LIMIT;
         !try_flight(&taken, wanted, tick_limit, &skill, seed); seed++) {
        tries = buttons_held->len > furthest + CHECKPOINT_TICKS ? 0 : tries + 1;
        furthest = tries ? furthest : buttons_held->len;
        if (tries == TRY_LIMIT) {
            g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID,
                        "the pilot died %d times near tick %u, in stage %d", tries, furthest,
                        run.stage + 1);
            return NULL;
        }
        skill.bombing = tries < TRIES_WITHOUT_BOMBS ? 0 : 1;
        go_back(&taken, 1 + tries / TRIES_A_CHECKPOINT);
    }
    replay *flight = replay_new(setup);
    for (guint tick = 0; tick < buttons_held->len; tick++) {
        replay_append(flight, g_array_index(buttons_held, button_mask, tick), 1);
    }
    return flight;
}

static replay *record_to_the_end(const game_setup_state *setup, const game_setup_state *wanted,
                                 GError **error) {
    g_autoptr(replay) flight = record(setup, wanted, PILOT_TICK_LIMIT, error);
    if (flight && !is_over()) {
        g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID,
                    "stage %d did not end within an hour of play", run.stage + 1);
        return NULL;
    }
    return g_steal_pointer(&flight);
}

replay *record_game(uint8_t difficulty, uint8_t ship, GError **error) {
    const game_setup_state wanted = {.difficulty = difficulty, .ship = ship};
    return record_to_the_end(&(game_setup_state){.start = START_TITLE}, &wanted, error);
}

replay *record_run(const game_setup_state *setup, GError **error) {
    return record_to_the_end(setup, setup, error);
}

/* It is flown as the demo, whose ticks have less time to spare than a player's. */
replay *record_demo(GError **error) {
    const game_setup_state setup = {.start = START_DEMO};
    replay *flight = record(&setup, &setup, DEMO_TICKS, error);
    if (flight) {
        *SETUP_OF(flight) = game_setup;
        SETUP_OF(flight)->start = START_PRACTICE;
    }
    return flight;
}
