/* The pacer and the sample budget against simulated monitors and sound cards. */
#include "engine/host/pacer.h"
#include "engine/host/sample_budget.h"
#include "tests/unit.h"

#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#define HOUR 3600.0
#define MINUTE 60.0
#define SETTLING_TIME 20.0
#define LONGEST_WORK 0.003
#define LONGEST_OVERSLEEP 0.001

typedef struct {
    double true_rate;
    int reported_rate;
    bool waits; /* presenting blocks until the next refresh */
} monitor;

typedef struct {
    monitor screen;
    pacer_state pacer;
    GRand *dice;
    double now;
    double slept;
    long ticks;
} simulation;

static simulation start(monitor screen) {
    simulation world = {.screen = screen, .dice = g_rand_new_with_seed(1), .now = 0.0071};
    pacer_start(&world.pacer, screen.reported_rate, world.now);
    return world;
}

static pacer_frame wake(simulation *world) {
    pacer_frame frame = pacer_next(&world->pacer, world->now);
    if (frame.sleep > 0) {
        world->now += frame.sleep + g_rand_double_range(world->dice, 0, LONGEST_OVERSLEEP);
        world->slept += frame.sleep;
    }
    world->ticks += frame.ticks;
    return frame;
}

static void present(simulation *world) {
    world->now += g_rand_double_range(world->dice, 0, LONGEST_WORK);
    if (world->screen.waits) {
        world->now = ceil(world->now * world->screen.true_rate) / world->screen.true_rate +
                     g_rand_double_range(world->dice, 0, LONGEST_OVERSLEEP / 2);
    }
}

static void run_until(simulation *world, double time) {
    while (world->now < time) {
        wake(world);
        present(world);
    }
}

static const monitor monitors[] = {
    {60, 60, true},   {59.94, 59, true},   {60.05, 60, true}, {75, 75, true},  {74.97, 74, true},
    {144, 144, true}, {143.86, 144, true}, {120, 120, true},  {50, 50, true},  {30, 30, true},
    {240, 240, true}, {60, 0, false},      {144, 144, false}, {144, 60, true}, {60, 144, true}};

static void the_game_runs_sixty_ticks_a_second_on_any_monitor(void **state) {
    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(monitors); i++) {
        simulation world = start(monitors[i]);
        run_until(&world, 10 * MINUTE);
        assert_near((double)world.ticks / world.now, 60, 0.15);
        g_rand_free(world.dice);
    }
}

static void a_monitor_near_sixty_hertz_gets_one_tick_each_refresh(void **state) {
    (void)state;
    for (size_t i = 0; i < 3; i++) {
        simulation world = start(monitors[i]);
        run_until(&world, SETTLING_TIME);
        while (world.now < HOUR) {
            double before = world.now;
            pacer_frame frame = wake(&world);
            present(&world);
            assert_int_equal(frame.ticks, 1);
            assert_true(frame.newest_share == 1);
            assert_int_equal(lround((world.now - before) * monitors[i].true_rate), 1);
        }
        g_rand_free(world.dice);
    }
}

/* Unmixed, the ticks at 75 Hz would be lit for 13 or 27 ms, and at 144 Hz for 14 or 21. */
static void check_every_tick_is_lit_equally(monitor screen) {
    simulation world = start(screen);
    run_until(&world, SETTLING_TIME);
    long first_whole_tick = world.ticks + 1;
    double lit = 0;
    while (world.now < HOUR) {
        double before = world.now;
        pacer_frame frame = wake(&world);
        present(&world);
        double refresh = round((world.now - before) * screen.true_rate) / screen.true_rate;
        assert_in_range(frame.ticks, 0, 1);
        lit += refresh * (1 - frame.newest_share);
        if (frame.ticks && world.ticks > first_whole_tick) {
            assert_near(lit, 1.0 / 60, 0.0003);
        }
        lit = (frame.ticks ? 0 : lit) + refresh * frame.newest_share;
    }
    g_rand_free(world.dice);
}

static void motion_is_even_on_faster_monitors(void **state) {
    (void)state;
    check_every_tick_is_lit_equally((monitor){75, 75, true});
    check_every_tick_is_lit_equally((monitor){74.97, 75, true});
    check_every_tick_is_lit_equally((monitor){119.88, 119, true});
    check_every_tick_is_lit_equally((monitor){144, 144, true});
    check_every_tick_is_lit_equally((monitor){143.86, 144, true});
}

static void the_loop_sleeps_when_presenting_does_not_wait(void **state) {
    (void)state;
    simulation world = start((monitor){60, 0, false});
    run_until(&world, MINUTE);
    assert_true(world.slept > MINUTE * (1 - 60 * (LONGEST_WORK + LONGEST_OVERSLEEP)));
    g_rand_free(world.dice);
}

static void a_long_stall_is_not_made_up_unseen(void **state) {
    (void)state;
    simulation world = start((monitor){60, 0, false});
    run_until(&world, 1);
    world.now += HOUR;
    assert_int_equal(wake(&world).ticks, PACER_CATCH_UP_TICKS);
    present(&world);
    assert_int_equal(wake(&world).ticks, 1);
    g_rand_free(world.dice);
}

/* The card pulls whole buffers by a crystal of its own. Once a minute a frame is missed. */
static void check_an_hour_of_sound(monitor screen, double card_error) {
    simulation world = start(screen);
    sample_budget budget = {0};
    double pull_period = SAMPLES_A_PULL / (SAMPLE_RATE * (1 + card_error));
    double next_pull = world.now + pull_period;
    double next_hitch = MINUTE;
    int queued = 0;
    while (world.now < HOUR) {
        pacer_frame frame = wake(&world);
        while (next_pull < world.now) {
            assert_true(queued >= SAMPLES_A_PULL); /* or it crackles */
            queued -= SAMPLES_A_PULL;
            next_pull += pull_period;
        }
        for (; frame.ticks > 0; frame.ticks--) {
            int samples = sample_budget_next(&budget, queued);
            assert_true(queued == 0 || abs(samples - SAMPLES_A_TICK) <= SAMPLES_A_TICK / 50);
            assert_true(queued < SAMPLE_RATE * 0.07); /* or it lags behind the picture */
            queued += samples;
        }
        if (world.now > next_hitch) {
            world.now += 1.0 / 60;
            next_hitch += MINUTE;
        }
        present(&world);
    }
    g_rand_free(world.dice);
}

static void sound_neither_crackles_nor_drifts_in_an_hour(void **state) {
    (void)state;
    check_an_hour_of_sound((monitor){59.94, 59, true}, 0.001);
    check_an_hour_of_sound((monitor){60.05, 60, true}, -0.001);
    check_an_hour_of_sound((monitor){75, 75, true}, 0.001);
    check_an_hour_of_sound((monitor){143.86, 144, true}, 0.001);
    check_an_hour_of_sound((monitor){60, 0, false}, -0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_runs_sixty_ticks_a_second_on_any_monitor),
        cmocka_unit_test(a_monitor_near_sixty_hertz_gets_one_tick_each_refresh),
        cmocka_unit_test(motion_is_even_on_faster_monitors),
        cmocka_unit_test(the_loop_sleeps_when_presenting_does_not_wait),
        cmocka_unit_test(a_long_stall_is_not_made_up_unseen),
        cmocka_unit_test(sound_neither_crackles_nor_drifts_in_an_hour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
