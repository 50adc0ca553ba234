/* A tour of the screens in lockstep, with no dropped frame and no too-fast VRAM access. The
 * winning replays of tests/cartridge pass through the tally and the ending. */
#include "tests/cartridge/support.h"

#include "engine/host/machine.h"
#include "game/host/descriptor.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/stages.h"

enum {
    SECOND = TICKS_PER_SECOND,
    SCENE_TICK_LIMIT = 120 * SECOND,
    WEAVE_BIT = 64
};

/* The tour is flown natively as it is written, so that it outlasts changes to the stages. */
static replay *tour;

static void hold(button_mask down, uint32_t ticks) {
    replay_append(tour, down, ticks);
    while (ticks--) {
        machine_tick(down);
    }
}

static void tap(button_mask down) {
    hold(down, 1);
    hold(0, 1);
}

static void wait_for(uint8_t wanted) {
    for (int ticks = 0; scene.current != wanted; ticks++) {
        assert_true(ticks < SCENE_TICK_LIMIT);
        hold(0, 1);
    }
}

static void give_up(void) {
    tap(BUTTON_PAUSE);
    hold(0, SECOND / 4);
    tap(BUTTON_QUIT);
    assert_int_equal(scene.current, SCENE_TITLE);
}

static void read_the_card_of(uint8_t stage) {
    tap(BUTTON_FIRE);
    assert_int_equal(scene.current, SCENE_CARD);
    assert_int_equal(run.stage, stage);
    wait_for(SCENE_STAGE);
}

static void lose_every_ship(void) {
    for (int ticks = 0; scene.current != SCENE_GAME_OVER; ticks++) {
        assert_true(ticks < SCENE_TICK_LIMIT);
        bool firing = !machine_score();
        hold((ticks & WEAVE_BIT ? BUTTON_LEFT : BUTTON_RIGHT) | (firing ? BUTTON_FIRE : BUTTON_UP),
             1);
    }
}

static void sign_the_table(void) {
    static const button_mask presses[] = {BUTTON_UP,   BUTTON_FIRE, BUTTON_BOMB, BUTTON_LEFT,
                                          BUTTON_FIRE, BUTTON_FIRE, BUTTON_FIRE, BUTTON_FIRE};
    wait_for(SCENE_INITIALS);
    hold(BUTTON_RIGHT, SECOND);
    for (size_t i = 0; i < G_N_ELEMENTS(presses); i++) {
        tap(presses[i]);
    }
    assert_int_equal(scene.current, SCENE_SCORES);
    hold(0, SECOND);
    tap(BUTTON_FIRE);
}

static void open_and_browse(uint8_t wanted) {
    tap(BUTTON_FIRE);
    assert_int_equal(scene.current, wanted);
    hold(0, SECOND / 2);
    tap(BUTTON_RIGHT);
    hold(0, SECOND / 2);
}

static void look_round_the_menus(void) {
    tap(BUTTON_DOWN);
    open_and_browse(SCENE_HANGAR);
    tap(BUTTON_FIRE);
    tap(BUTTON_UP);
    tap(BUTTON_LEFT);
    open_and_browse(SCENE_CONTROLS);
    assert_int_equal(scene.current, SCENE_TITLE); /* any button leaves that page */
    tap(BUTTON_LEFT);
    open_and_browse(SCENE_SCORES);
    tap(BUTTON_FIRE);
    tap(BUTTON_DOWN);
}

/* The whole stage, left by the pause's menu after a retry; and then its last phase. */
static void practise_the_next_stage(uint8_t stage) {
    tap(BUTTON_DOWN);
    tap(BUTTON_DOWN);
    open_and_browse(SCENE_PRACTICE);
    read_the_card_of(stage);
    tap(BUTTON_RETRY);
    assert_int_equal(scene.current, SCENE_STAGE);
    tap(BUTTON_PAUSE);
    tap(BUTTON_RIGHT);
    tap(BUTTON_RIGHT);
    tap(BUTTON_FIRE);

    tap(BUTTON_DOWN);
    tap(BUTTON_DOWN);
    tap(BUTTON_FIRE);
    tap(BUTTON_UP);
    hold(0, SECOND / 2);
    tap(BUTTON_FIRE);
    wait_for(SCENE_BOSS);
    hold(0, SECOND);
    give_up();
}

static void the_screens_keep_within_a_frame(void **state) {
    (void)state;
    tour = replay_new(&(game_setup_state){.difficulty = DIFFICULTY_HARD});
    tour->high_score_count = HIGH_SCORE_TOTAL; /* of no points, so that any score is signed */
    for (int i = 0; i < HIGH_SCORE_TOTAL; i++) {
        HIGH_SCORES_OF(tour)
        [i] = (high_score){.initials = {'-', '-', '-'},
                           .difficulty = (uint8_t)(i / HIGH_SCORE_COUNT)};
    }
    machine_power_on_with_scores(&tour->setup, tour->high_scores);

    read_the_card_of(0);
    lose_every_ship();
    hold(0, 2 * SECOND);
    tap(BUTTON_BOMB);
    sign_the_table();

    look_round_the_menus();
    for (uint8_t stage = 1; stage < stages_count(); stage++) {
        practise_the_next_stage(stage);
    }

    wait_for(SCENE_SCORES);
    wait_for(SCENE_STAGE);
    assert_int_equal(game_setup.start, START_DEMO);
    tap(BUTTON_FIRE);
    assert_int_equal(scene.current, SCENE_TITLE);

    g_autoptr(cartridge_record) record =
        assert_lockstep(&(openmsx_options){.rom = ROM}, tour, NULL, NULL);
    g_autofree char *description = profile_describe(record);
    print_message("%s", description);
    replay_free(tour);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screens_keep_within_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
