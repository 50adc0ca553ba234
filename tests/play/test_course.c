/* A stage's course: its speeds and halts, its mid-bosses, and starting part of the way along. */
#include "engine/core/field/field.h"
#include "engine/core/scroll.h"
#include "game/play/boss.h"
#include "game/play/player.h"
#include "game/play/stage.h"
#include "game/run.h"
#include "tests/play/toy_pack.h"
#include "tests/play/toy_stage.h"

#include <string.h>

#define PLAIN_BOSS "boss battleship sky black\nphase\npart dummy\nend\n"
#define WHOLE_STAGE                                                                                \
    "at 26 dummy drops forward\nscroll rush at 30\nat 44 dummy x 40 drops radar\n"                 \
    "midboss none at 40 sky black\nphase \"One\" seconds 1\nend\nphase \"Two\" seconds 1\nend\n"   \
    "midboss battleship at 50 sky black\nphase \"Three\" seconds 1\nend\n"                         \
    "boss none sky black\nphase \"Four\" seconds 1\nend\nphase \"Five\" seconds 1\nend\n"

enum {
    PATIENCE = 3000, /* ticks */
    SCREEN_ON = 0x40
};

static int ticks_until(bool (*done)(void)) {
    int ticks = 0;
    for (; !done(); ticks++) {
        assert_true(ticks < PATIENCE);
        toy_hold(0, 1);
    }
    return ticks;
}

static bool has_enemy(void) {
    return toy_count(ROLE_ENEMY) > 0;
}

static bool fights(void) {
    return boss.step == BOSS_FIGHTS;
}

static bool rests(void) {
    return !fights();
}

static void each_speed_scrolls_its_pixels_in_a_second(void **state) {
    (void)state;
    static const char *const speeds[] = {"slow", "steady", "brisk", "fast", "rush"};
    for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
        g_autofree char *line = g_strdup_printf("scroll %s at 25", speeds[i]);
        toy_begin(line, NULL);
        toy_hold(0, TICKS_PER_SECOND);
        assert_int_equal(scroll.line, 10 << i);
    }
}

static void a_ground_enemy_keeps_its_row_through_every_speed(void **state) {
    (void)state;
    toy_begin("at 32 dummy ground x 40\nscroll rush at 26\nscroll slow at 34\nhalt 30 at 35\n"
              "scroll fast at 36\nscroll brisk at 40\nscroll rush at 44",
              NULL);
    assert_int_equal(ticks_until(has_enemy), 24 + 6 * 3 + 1);
    int ticks = 0;
    for (; has_enemy(); ticks++, toy_hold(0, 1)) {
        assert_int_equal(PIXEL(toy_find(ROLE_ENEMY, 0)->mover.y),
                         (uint8_t)(SCREEN_HEIGHT - 32 * 8 + scroll.line));
    }
    assert_int_equal(ticks, 2 * 3 + 48 + 30 + 48 + 4 * 6 + 4 * 12 + 14 * 3 - 1);
}

static void a_halt_stands_still_while_its_waves_come(void **state) {
    (void)state;
    toy_begin("halt 100 at 26\nat 26 dummy y 40 ground after 50", NULL);
    assert_int_equal(ticks_until(has_enemy), 24 + 50 + 1);
    toy_hold(0, 51);
    assert_int_equal(scroll.line, 8);
    assert_int_equal(PIXEL(toy_find(ROLE_ENEMY, 0)->mover.y), 40);
    toy_hold(0, 1);
    assert_int_equal(scroll.line, 9);
}

static void a_midboss_takes_the_screen_and_gives_it_back_with_no_blank(void **state) {
    (void)state;
    static vdp_picture screen;
    toy_begin("at 29 dummy x 40 after 40 ground\nscroll rush at 25\nscroll steady at 29\n"
              "script gun fire end\nmidboss none at 30 sky black\nphase seconds 1 fires gun\nend",
              NULL);
    bool had_tile_bullets = false;
    for (int tick = 0; !has_enemy(); tick++) {
        assert_true(tick < PATIENCE);
        toy_hold(0, 1);
        had_tile_bullets |= field_count() > 0;
        assert_true(machine_vdp.registers[VDP_CONTROL] & SCREEN_ON);
        assert_int_equal(scene.current, SCENE_STAGE);
        vdp_render(&machine_vdp, VDP_FOUR_SPRITES_A_LINE, &screen);
        for (int y = 8; y < SCREEN_HEIGHT; y++) {
            assert_int_equal(screen.pixels[y][0], COLOUR_BLACK);
        }
    }
    assert_true(had_tile_bullets);
    assert_false(field.shown || boss.step);
    assert_int_equal(scroll.line, (29 - 25) * 8 + 40 / 3);
}

static char *phases_until_the_tally(void) {
    GString *names = g_string_new("");
    for (int tick = 0, step = boss.step; scene.current != SCENE_TALLY; tick++, step = boss.step) {
        assert_true(tick < PATIENCE);
        toy_hold(0, 1);
        if (fights() && step != BOSS_FIGHTS) {
            g_string_append_printf(names, "%s ", boss.phase.name);
        }
    }
    return g_string_free(names, FALSE);
}

static void each_start_plays_what_follows_it_with_the_weapons_before_it(void **state) {
    (void)state;
    static const struct {
        game_setup_state setup;
        const char *phases;
        uint8_t weapons[WEAPON_COUNT];
    } starts[] = {
        {{.start = START_RUN}, "ONE TWO THREE FOUR FIVE ", {1, 0, 0}},
        {{.start = START_RUN, .row = 26}, "ONE TWO THREE FOUR FIVE ", {1, 0, 0}},
        {{.start = START_RUN, .row = 40}, "ONE TWO THREE FOUR FIVE ", {2, 0, 0}},
        {{.start = START_RUN, .row = 41}, "THREE FOUR FIVE ", {2, 0, 0}},
        {{.start = START_RUN, .row = 75}, "FOUR FIVE ", {2, 1, 0}},
        {{.start = START_RUN, .row = UINT16_MAX}, "FOUR FIVE ", {2, 1, 0}},
        {{.start = START_RUN, .midboss = 2}, "TWO THREE FOUR FIVE ", {2, 0, 0}},
        {{.start = START_RUN, .midboss = 3}, "THREE FOUR FIVE ", {2, 1, 0}},
        {{.start = START_RUN, .phase = 2}, "FIVE ", {2, 1, 0}},
        {{.start = START_RUN, .phase = UINT8_MAX}, "FIVE ", {2, 1, 0}},
        {{.start = START_BOSS_RUSH}, "FOUR FIVE ", {2, 1, 0}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        toy_begin_as(starts[i].setup, WHOLE_STAGE);
        assert_memory_equal(run.weapons, starts[i].weapons, WEAPON_COUNT);
        assert_int_equal(run.unranked, i > 0);
        g_autofree char *played = phases_until_the_tally();
        assert_string_equal(played, starts[i].phases);
    }
}

static void a_start_at_a_row_meets_the_next_wave_on_time(void **state) {
    (void)state;
    toy_begin_as((game_setup_state){.start = START_RUN, .row = 33},
                 "scroll brisk at 27\nhalt 20 at 30\nat 32 dummy\nat 35 dummy x 40\n" PLAIN_BOSS);
    assert_int_equal(scroll.line, 8 * 8);
    assert_int_equal(ticks_until(has_enemy), 2 * 12 + 1);
    assert_int_equal(PIXEL(toy_find(ROLE_ENEMY, 0)->mover.x), 40);
}

static void a_start_at_a_phase_is_fighting_within_half_a_second(void **state) {
    (void)state;
    toy_begin_as((game_setup_state){.start = START_RUN, .midboss = 3}, WHOLE_STAGE);
    assert_in_range(ticks_until(fights), 1, TICKS_PER_SECOND / 2);
    assert_int_equal(ticks_until(rests), TICKS_PER_SECOND);
}

static void an_invincible_ship_counts_its_hits_and_flies_on(void **state) {
    (void)state;
    toy_begin_as((game_setup_state){.start = START_RUN, .invincible = true},
                 "script gun speed 48 repeat 2 shoot wait 90 end end\n"
                 "at 25 dummy y 40 fires gun\n" PLAIN_BOSS);
    for (int tick = 0; tick < 200; tick++) {
        toy_hold(0, 1);
        assert_false(player.wreck_ticks);
    }
    assert_int_equal(run.record.deaths, 2);
    assert_int_equal(run.lives, TOY_LIVES);
    assert_true(run.unranked);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_speed_scrolls_its_pixels_in_a_second),
        cmocka_unit_test(a_ground_enemy_keeps_its_row_through_every_speed),
        cmocka_unit_test(a_halt_stands_still_while_its_waves_come),
        cmocka_unit_test(a_midboss_takes_the_screen_and_gives_it_back_with_no_blank),
        cmocka_unit_test(each_start_plays_what_follows_it_with_the_weapons_before_it),
        cmocka_unit_test(a_start_at_a_row_meets_the_next_wave_on_time),
        cmocka_unit_test(a_start_at_a_phase_is_fighting_within_half_a_second),
        cmocka_unit_test(an_invincible_ship_counts_its_hits_and_flies_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
