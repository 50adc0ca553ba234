/* Seeded random stages on the cartridge: no frame is dropped, and no work costs more than its
 * price. After a failure, `meter --seed 12 --random 4` plays the same stages and leaves them to
 * look into. */
#include "game/host/descriptor.h"
#include "game/play/bullets.h"
#include "game/scene.h"
#include "game/screens/diagram.h"
#include "game/tools/meter/random_stage.h"
#include "tests/budget/flight.h"

enum {
    FIRST_SEED = 12, /* of stages that between them pay every price */
    STAGES = 4,
    STORM_TICKS = 1500,
    DEMO_TICKS = 300,
    CROWD_TICKS = 240,
    CARD_TICKS = 175, /* nearly all of one that has no words */
    CROWD = 90        /* bullets */
};

static replay *storm(uint32_t ticks) {
    replay *recording = replay_new(&(game_setup_state){.start = START_STORM});
    replay_append(recording, 0, ticks / 2);
    replay_append(recording, BUTTON_UP, ticks / 2);
    return recording;
}

static void every_price_covers_its_work_and_no_frame_is_dropped(void **state G_GNUC_UNUSED) {
    assert_true(random_stages_write(FLIGHT_MOD, FIRST_SEED, STAGES, NULL));
    g_autoptr(trial) run = flight_load_mod();
    g_autoptr(ledger) book = ledger_new();
    for (int stage_number = 0; stage_number < STAGES; stage_number++) {
        for (int flight = 0; flight < RANDOM_STAGE_FLIGHTS; flight++) {
            g_autoptr(replay) recording = random_stage_flight(FIRST_SEED, stage_number, flight);
            g_autofree char *name = g_strdup_printf("seed%d-%d", FIRST_SEED + stage_number, flight);
            assert_keeps_time(run, (meter_options){.name = name}, recording, book);
        }
    }
    g_autoptr(replay) in_storm = storm(STORM_TICKS);
    assert_keeps_time(run, (meter_options){.name = "storm"}, in_storm, book);
    g_autoptr(replay) demo = replay_new(&(game_setup_state){.start = START_DEMO});
    replay_append(demo, 0, DEMO_TICKS);
    assert_keeps_time(run, (meter_options){.name = "demo"}, demo, book);

    g_autofree char *too_low = ledger_describe(book, &built_prices, true);
    if (*too_low) {
        fail_msg("\n%s", too_low);
    }
    for (int price = 0; price < PRICE_TOTAL; price++) {
        if (!ledger_find(book, &built_prices, price).times) {
            fail_msg("no random stage pays PRICE_%s, so it is not measured", price_names[price]);
        }
    }
}

static void a_random_stage_and_its_boss_keep_in_step_in_openmsx(void **state G_GNUC_UNUSED) {
    assert_true(random_stages_write(FLIGHT_MOD, 0, 1, NULL));
    g_autoptr(trial) run = flight_load_mod();
    for (int flight = 0; flight < RANDOM_STAGE_FLIGHTS; flight += 2) {
        g_autoptr(replay) recording = random_stage_flight(0, 0, flight);
        assert_in_lockstep(recording);
    }
}

static void fly_briefly(const char *waves, game_setup_state setup, uint32_t ticks,
                        meter_options options) {
    g_autoptr(trial) run = flight_load_stage(waves);
    g_autoptr(ledger) book = ledger_new();
    g_autoptr(replay) recording = replay_new(&setup);
    replay_append(recording, 0, ticks);
    assert_keeps_time(run, options, recording, book);
}

static bool note_most_bullets(void *most, msx_machine *msx G_GNUC_UNUSED,
                              uint32_t tick G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    *(int *)most = MAX(*(int *)most, bullet_total);
    return true;
}

/* Three rows of bullets are stopped at one height, and then sent off the screen together. */
static void no_frame_is_dropped_when_a_crowd_of_bullets_leaves(void **state G_GNUC_UNUSED) {
    int most = 0;
    fly_briefly("stage range method radar\n"
                "script rush(delay)  wait delay  speed 32  head up  go  end\n"
                "script row(delay)  curtain 30 8 with rush(delay)  wait 20  end\n"
                "script rows  speed 0  row(80)  row(60)  row(40)  end\n"
                "boss hull sky black\nphase seconds 9 fires rows\nend\n",
                (game_setup_state){.start = START_PRACTICE, .phase = 1}, CROWD_TICKS,
                (meter_options){.name = "crowd", .watcher = note_most_bullets, .user = &most});
    assert_int_equal(most, CROWD);
    assert_int_equal(bullet_total, 0);
}

static void nor_on_the_card_of_a_stage_that_aims_by_atan2(void **state G_GNUC_UNUSED) {
    fly_briefly("stage range method atan2\nboss hull sky black\nphase seconds 9\nend\n",
                (game_setup_state){.start = START_RUN}, CARD_TICKS,
                (meter_options){.name = "card"});
    assert_int_equal(scene.current, SCENE_CARD);
    assert_int_equal(diagram.script.method, AIM_ATAN2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_price_covers_its_work_and_no_frame_is_dropped),
        scratch_test(a_random_stage_and_its_boss_keep_in_step_in_openmsx),
        scratch_test(no_frame_is_dropped_when_a_crowd_of_bullets_leaves),
        scratch_test(nor_on_the_card_of_a_stage_that_aims_by_atan2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
