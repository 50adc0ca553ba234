/* A boss's phases, its arrival and its death. */
#include "engine/core/field/cover.h"
#include "engine/core/field/sky.h"
#include "game/play/boss.h"
#include "game/play/stage.h"
#include "game/run.h"
#include "tests/play/toy_pack.h"
#include "tests/play/toy_stage.h"

#include <string.h>

#define BRIEF_PHASE "phase seconds 1\nend\n"

enum {
    PATIENCE = 2000, /* ticks */
    PHASE_BONUS = 5000,
    PICTURE_CELLS = TOY_BOSS_COLUMNS * TOY_BOSS_ROWS,
    TOP_ROW = 2,
    LEFT_COLUMN = (SCREEN_COLUMNS - TOY_BOSS_COLUMNS) / 2
};

static void meet_boss(const char *lines) {
    toy_begin_as((game_setup_state){.start = START_BOSS_RUSH}, lines);
}

static int hold_until(uint8_t step, button_mask down) {
    int ticks = 0;
    for (; boss.step != step; ticks++) {
        assert_true(ticks < PATIENCE);
        toy_hold(down, 1);
    }
    return ticks;
}

/* The toy's picture is all one tile, the last that the field has. */
static bool shows_picture(int column, int row) {
    return machine_vdp.vram[VRAM_NAMES + row * SCREEN_COLUMNS + column] == FIELD_TILES_END - 1;
}

static int picture_cells(void) {
    int count = 0;
    for (int cell = SCREEN_COLUMNS; cell < FIELD_CELLS; cell++) {
        count += shows_picture(cell % SCREEN_COLUMNS, cell / SCREEN_COLUMNS);
    }
    return count;
}

static void a_phase_shows_its_name_and_then_its_own_clock(void **state) {
    (void)state;
    meet_boss("boss none sky black\nphase \"Iron  rain!\" seconds 42\npart dummy health 50\nend");
    hold_until(BOSS_FIGHTS, 0);
    toy_hold(0, 30);
    assert_non_null(strstr(toy_status_line(), " IRON RAIN! "));
    toy_hold(0, 2 * TICKS_PER_SECOND);
    assert_string_equal(toy_status_line() + SCREEN_COLUMNS - 4, "\\ 40");
}

static void a_phase_that_runs_out_of_time_pays_no_bonus_unless_it_is_to_be_survived(void **state) {
    (void)state;
    meet_boss("boss none sky black seconds 2\nphase\npart dummy\nend\n" BRIEF_PHASE
              "phase\npart dummy\nend");
    hold_until(BOSS_FIGHTS, 0);
    assert_int_equal(hold_until(BOSS_REELS, 0), 2 * TICKS_PER_SECOND);
    assert_in_range(hold_until(BOSS_FIGHTS, 0), 1, TICKS_PER_SECOND / 2);
    assert_int_equal(machine_score(), 0);
    assert_int_equal(hold_until(BOSS_REELS, 0), TICKS_PER_SECOND);
    hold_until(BOSS_DIES, 0);
    assert_int_equal(machine_score(), PHASE_BONUS);
}

static void a_phase_waits_for_a_late_part_but_not_for_its_waves(void **state) {
    (void)state;
    meet_boss("boss none sky black\nphase\npart dummy\npart dummy after 120\n"
              "wave dummy x 20 y 20 after 900\nend");
    hold_until(BOSS_FIGHTS, 0);
    assert_in_range(hold_until(BOSS_DIES, BUTTON_FIRE), 120, 180);
}

static void a_boss_with_no_picture_carries_its_parts_by_the_pixel(void **state) {
    (void)state;
    meet_boss("script sway glide 228 80 128 end\nboss none sky black\n"
              "phase place 100 60 path sway\npart dummy ground x -30 y 8\nend");
    hold_until(BOSS_FIGHTS, 0);
    toy_hold(0, 1);
    for (int tick = 0, last_x = 70; tick < 140; tick++, toy_hold(0, 1)) {
        const actor *part = toy_find(ROLE_ENEMY, 0);
        assert_int_equal(PIXEL(part->mover.x), PIXEL(actors[0].mover.x) - 30);
        assert_int_equal(PIXEL(part->mover.y), PIXEL(actors[0].mover.y) + 8);
        assert_in_range(PIXEL(part->mover.x) - last_x, 0, 1);
        last_x = PIXEL(part->mover.x);
    }
    assert_int_equal(boss.x, 228);
}

static void a_picture_takes_another_place_and_sky_only_while_it_is_hidden(void **state) {
    (void)state;
    meet_boss("boss battleship sky black\n" BRIEF_PHASE "phase seconds 1 place 67 100\nend\n"
              "phase seconds 1 sky dark-red\nend");
    hold_until(BOSS_FIGHTS, 0);
    for (int tick = 0; boss.step != BOSS_DIES; tick++) {
        assert_true(tick < PATIENCE);
        uint8_t row = cover.row;
        uint8_t colour = sky.colour;
        toy_hold(BUTTON_FIRE, 1);
        if (cover.row != row || sky.colour != colour) {
            assert_in_range(cover.step, COVER_NONE, COVER_HIDDEN);
        }
    }
    assert_int_equal(sky.colour, COLOUR_DARK_RED);
    assert_true(shows_picture(0, 11) && shows_picture(TOY_BOSS_COLUMNS - 1, 14));
    assert_int_equal(picture_cells(), PICTURE_CELLS);
}

static void a_picture_that_comes_up_under_the_ship_gives_it_a_second(void **state) {
    (void)state;
    meet_boss("boss battleship sky black\narrival appear up 20 end\nphase\npart dummy x 90\nend");
    toy_put_ship(100, 30);
    hold_until(BOSS_FIGHTS, 0);
    toy_hold(0, TICKS_PER_SECOND - 1);
    assert_int_equal(run.record.deaths, 0);
    toy_hold(0, 4);
    assert_int_equal(run.record.deaths, 1);
}

/* The picture's corners and its middle, half-way through a wipe. */
static char *half_wiped(const char *timeline, uint8_t step) {
    g_autofree char *lines =
        g_strdup_printf("boss battleship sky black\n" BRIEF_PHASE "%s 80 end", timeline);
    meet_boss(lines);
    hold_until(step, 0);
    toy_hold(0, 38);
    int right = LEFT_COLUMN + TOY_BOSS_COLUMNS - 1;
    int bottom = TOP_ROW + TOY_BOSS_ROWS - 1;
    assert_int_equal(picture_cells(), PICTURE_CELLS / 2);
    char *seen =
        g_strdup_printf("%d%d%d/%d%d", shows_picture(LEFT_COLUMN, TOP_ROW),
                        shows_picture(SCREEN_COLUMNS / 2, TOP_ROW), shows_picture(right, TOP_ROW),
                        shows_picture(LEFT_COLUMN, bottom), shows_picture(right, bottom));
    toy_hold(0, 42);
    assert_int_equal(picture_cells(), step == BOSS_DIES ? 0 : PICTURE_CELLS);
    return seen;
}

static void each_wipe_takes_the_tiles_in_its_own_order(void **state) {
    (void)state;
    static const char *const wipes[][2] = {
        {"arrival appear down", "111/00"},  {"arrival appear up", "000/11"},
        {"arrival appear right", "100/10"}, {"arrival appear outward", "010/00"},
        {"death vanish up", "111/00"},      {"death vanish left", "100/10"},
        {"death vanish inward", "010/00"},  {"death vanish sink", "000/11"},
        {"death vanish split", "101/11"}};
    for (size_t i = 0; i < G_N_ELEMENTS(wipes); i++) {
        g_autofree char *seen =
            half_wiped(wipes[i][0], *wipes[i][0] == 'a' ? BOSS_ARRIVES : BOSS_DIES);
        assert_string_equal(seen, wipes[i][1]);
    }
}

static void a_chain_of_explosions_runs_along_its_line(void **state) {
    (void)state;
    meet_boss("boss none sky black\n" BRIEF_PHASE "death wait 5 chain -40 0 40 20 3 30 end");
    hold_until(BOSS_DIES, 0);
    for (int i = 0; i < 3; i++) {
        toy_hold(0, i ? 30 : 10);
        assert_int_equal(toy_count(ROLE_EXPLOSION), 1);
        assert_int_equal(PIXEL(toy_find(ROLE_EXPLOSION, 0)->mover.x), 128 - 40 + i * 40);
        assert_int_equal(PIXEL(toy_find(ROLE_EXPLOSION, 0)->mover.y), 48 + i * 10);
    }
    toy_hold(0, 2 * TICKS_PER_SECOND);
    assert_int_equal(scene.current, SCENE_TALLY);
}

static void more_wreckage_than_there_is_room_for_cannot_stall_a_death(void **state) {
    (void)state;
    GString *lines = g_string_new("boss none sky black\n" BRIEF_PHASE "death\n");
    for (int i = 0; i < ENEMY_SLOTS; i++) {
        g_string_append(lines, "part dummy harmless x 20 both\n");
    }
    meet_boss(g_string_append(lines, "end")->str);
    g_string_free(lines, TRUE);
    hold_until(BOSS_DIES, 0);
    toy_hold(0, 2 * TICKS_PER_SECOND);
    assert_int_equal(scene.current, SCENE_TALLY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_phase_shows_its_name_and_then_its_own_clock),
        cmocka_unit_test(a_phase_that_runs_out_of_time_pays_no_bonus_unless_it_is_to_be_survived),
        cmocka_unit_test(a_phase_waits_for_a_late_part_but_not_for_its_waves),
        cmocka_unit_test(a_boss_with_no_picture_carries_its_parts_by_the_pixel),
        cmocka_unit_test(a_picture_takes_another_place_and_sky_only_while_it_is_hidden),
        cmocka_unit_test(a_picture_that_comes_up_under_the_ship_gives_it_a_second),
        cmocka_unit_test(each_wipe_takes_the_tiles_in_its_own_order),
        cmocka_unit_test(a_chain_of_explosions_runs_along_its_line),
        cmocka_unit_test(more_wreckage_than_there_is_room_for_cannot_stall_a_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
