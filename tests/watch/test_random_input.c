/* A million ticks of random input. The sanitizers are the judge of memory and arithmetic; this
 * checks that the input gets everywhere, and that the state which is listed is all there is. */
#include "tests/unit.h"

#include "engine/host/machine.h"
#include "engine/host/replay/playback.h"
#include "game/game.h"
#include "game/host/descriptor.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/stages.h"
#include "tests/watch/random_flight.h"

#include <string.h>

enum {
    FLIGHTS = 50,
    FLIGHT_TICKS = 20000,
    SPARE = 3,
    VISITS = 100,
    VISIT_TICKS = 600,
    ARROWS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT
};

typedef struct {
    uint32_t scenes[SCENE_COUNT];
    uint32_t bosses[STAGE_LIMIT];
} ticks_spent;

/* Chance alone seldom beats a boss, so every other flight is kept alive and fully armed. */
static void fly(uint32_t seed, ticks_spent *spent) {
    /* Changing the aim method rules out a high score, and quitting an ending. */
    button_mask allowed = seed % 4 < 2 ? EVERY_BUTTON : (button_mask) ~(BUTTON_AIM | BUTTON_QUIT);
    g_autoptr(replay) flight = random_flight(seed, FLIGHT_TICKS, allowed);
    if (seed % 4 == 3 && SETUP_OF(flight)->start == START_RUN) {
        SETUP_OF(flight)->phase = (uint8_t)(1 + seed % 3); /* or a stage outlasts the flight */
    }
    playback_power_on(flight);
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        if (seed % 2 && run.phase == RUN_PLAYING) {
            run.lives = SPARE;
            run.bombs = SPARE;
            memset(run.weapons, WEAPON_TOP_LEVEL, sizeof run.weapons);
        }
        machine_tick(replay_buttons(flight, tick));
        assert_in_range(scene.current, 0, SCENE_COUNT - 1);
        spent->scenes[scene.current]++;
        if (scene.current == SCENE_BOSS) {
            assert_in_range(run.stage, 0, stages_count() - 1);
            spent->bosses[run.stage]++;
        }
    }
}

/* Fire is held so often that it would leave the title by its first line. */
static void visit_menus(uint32_t seed, ticks_spent *spent) {
    g_autoptr(replay) flight = random_flight(seed, VISIT_TICKS, EVERY_BUTTON);
    machine_power_on(&(game_setup_state){.start = START_TITLE});
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        button_mask down = replay_buttons(flight, tick);
        machine_tick(tick < VISIT_TICKS / 2 ? down & ARROWS : down);
        spent->scenes[scene.current]++;
    }
}

static void a_million_random_ticks_go_through_every_scene_and_boss(void **state) {
    (void)state;
    ticks_spent spent = {0};
    for (uint32_t seed = 0; seed < FLIGHTS; seed++) {
        fly(seed, &spent);
    }
    for (uint32_t seed = 0; seed < VISITS; seed++) {
        visit_menus(seed, &spent);
    }
    for (int i = 0; i < SCENE_COUNT; i++) {
        print_message("scene %d: %u ticks\n", i, spent.scenes[i]);
    }
    for (int i = 0; i < SCENE_COUNT; i++) {
        assert_int_not_equal(spent.scenes[i], 0);
    }
    for (int i = 0; i < stages_count(); i++) {
        assert_int_not_equal(spent.bosses[i], 0);
    }
}

static void play(const replay *flight, uint32_t from, uint32_t to) {
    for (uint32_t tick = from; tick < to; tick++) {
        machine_tick(replay_buttons(flight, tick));
    }
}

/* A static that outlives its tick and is not in game/state.c would carry over from the other
 * flight, and break seeking and lockstep alike. */
static void a_snapshot_resumes_alike_after_another_flight(void **state) {
    (void)state;
    enum {
        RESUMED_FLIGHTS = 14,
        HALF = 1000
    };
    g_autofree void *middle = g_malloc0(machine_snapshot_size());
    g_autofree void *straight = g_malloc0(machine_snapshot_size());
    g_autofree void *resumed = g_malloc0(machine_snapshot_size());
    for (uint32_t seed = 0; seed < RESUMED_FLIGHTS; seed++) {
        g_autoptr(replay) flight = random_flight(seed, 2 * HALF, EVERY_BUTTON);
        g_autoptr(replay) other = random_flight(seed + RESUMED_FLIGHTS, HALF, EVERY_BUTTON);
        playback_power_on(flight);
        play(flight, 0, HALF);
        machine_save(middle);
        play(flight, HALF, 2 * HALF);
        machine_save(straight);

        playback_power_on(other);
        play(other, 0, HALF);
        machine_restore(middle);
        play(flight, HALF, 2 * HALF);
        machine_save(resumed);
        assert_memory_equal(straight, resumed, machine_snapshot_size());
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_random_ticks_go_through_every_scene_and_boss),
        cmocka_unit_test(a_snapshot_resumes_alike_after_another_flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
