/* The boss and its field of tile bullets. */
#include "engine/core/field/cover.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/player.h"
#include "game/rules.h"
#include "game/run.h"
#include "game/scene.h"
#include "tests/play/toy_pack.h"
#include "tests/play/toy_stage.h"

#include <glib.h>
#include <string.h>

#define CRUISE                                                                                     \
    "script sway forever glide 180 60 64 glide 73 30 64 wait 40 end end\n"                         \
    "script gun speed 10 forever ring 9 turn 5 wait 8 end end\n"                                   \
    "phase path sway fires gun\npart dummy ground x 20 y 4 health 255\nend"

/* The name table as its definition has it: the bullets' quarters, under the boss. */
static void assert_names_show_the_state(void) {
    uint8_t names[SCREEN_ROWS][SCREEN_COLUMNS] = {{0}};
    for (int i = 0; i < field_pools[0].count; i++) {
        int x = PIXEL(field_pools[0].movers[i].x);
        int y = PIXEL(field_pools[0].movers[i].y);
        if (x) {
            names[y / 8][x / 8] |= (uint8_t)(1 << (y / 4 % 2 * 2 + x / 4 % 2));
        }
    }
    for (int row = 0; row < TOY_BOSS_ROWS; row++) {
        memset(&names[cover.shown_row + row][cover.shown_column], cover.first_tile,
               TOY_BOSS_COLUMNS);
    }
    /* A bullet is first drawn in the picture after it is fired, and it starts under the boss. */
    int differences = 0;
    for (int cell = SCREEN_COLUMNS; cell < SCREEN_ROWS * SCREEN_COLUMNS; cell++) {
        differences += machine_vdp.vram[VRAM_NAMES + cell] !=
                       names[cell / SCREEN_COLUMNS][cell % SCREEN_COLUMNS];
    }
    assert_int_equal(differences, 0);
}

static void the_picture_follows_the_bullets_and_the_moving_boss(void **state) {
    (void)state;
    toy_begin_boss(CRUISE);
    int leftmost = SCREEN_COLUMNS;
    for (int tick = 0; tick < 400; tick++) {
        player.safe_ticks = 2;
        toy_hold(0, 1);
        if (!field.half_built) {
            assert_names_show_the_state();
        }
        assert_int_equal(PIXEL(toy_find(ROLE_ENEMY, 0)->mover.x), boss.x + 20);
        leftmost = MIN(leftmost, cover.column);
    }
    assert_int_equal(leftmost, (73 + 4) / 8 - TOY_BOSS_COLUMNS / 2);
    assert_true(bullet_count > 40);
}

static void a_tile_bullet_kills_only_in_the_ships_own_quarter(void **state) {
    (void)state;
    for (int x = 127; x <= 132; x++) {
        toy_begin_boss("script gun speed 32 fire end\nphase fires gun\npart dummy x 40\nend");
        toy_put_ship((uint8_t)x, 150);
        toy_hold(0, 90);
        assert_int_equal(run.record.deaths, x >= 128 && x < 132);
        assert_true(run.record.grazes > 0);
    }
}

static void touching_the_boss_kills_even_while_it_stands_still(void **state) {
    (void)state;
    toy_begin_boss("phase frames 0 0\npart dummy ground x 40\nend");
    toy_put_ship(100, (2 + TOY_BOSS_ROWS) * 8);
    toy_hold(0, BOSS_GRACE_TICKS + 30);
    assert_int_equal(run.record.deaths, 0);
    toy_hold(BUTTON_UP, 2);
    assert_int_equal(run.record.deaths, 1);
}

static void phases_end_with_their_parts_and_the_last_leads_to_the_tally(void **state) {
    (void)state;
    toy_begin_boss("phase\npart dummy ground health 20 points 1000\npart dummy x 60 optional\nend\n"
                   "phase\npart dummy ground health 10 points 2000\nend");
    toy_hold(0, 125);
    assert_string_equal(toy_status_line(), " 0000000 #3 $2  X1 \\\\\\\\\\\\\\\\\\\\ 28");
    for (int tick = 0; boss.step != BOSS_REELS; tick++) {
        assert_true(tick < 110);
        toy_hold(BUTTON_FIRE, 1);
    }
    assert_int_equal(toy_count(ROLE_ENEMY), 0);
    for (int tick = 0; scene.current != SCENE_TALLY; tick++) {
        assert_true(tick < 400);
        toy_hold(BUTTON_FIRE, 1);
    }
    assert_int_equal(machine_score(), 3000 + 2 * 5000); /* and two clean phases */
    assert_in_range(run.record.boss_seconds_left, 29, 30);
}

static void a_crowd_of_enemies_cannot_stall_the_end_of_a_phase(void **state) {
    (void)state;
    toy_begin_boss("enemy pest sprite cannon ground\n"
                   "script breed forever spawn pest 50 0 ring 12 wait 1 end end\n"
                   "phase fires breed\npart dummy ground health 60\nend");
    memset(run.weapons, WEAPON_TOP_LEVEL, sizeof run.weapons);
    for (int tick = 0; scene.current != SCENE_TALLY; tick++) {
        assert_true(tick < 900);
        player.safe_ticks = 2;
        toy_hold(BUTTON_FIRE, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_follows_the_bullets_and_the_moving_boss),
        cmocka_unit_test(a_tile_bullet_kills_only_in_the_ships_own_quarter),
        cmocka_unit_test(touching_the_boss_kills_even_while_it_stands_still),
        cmocka_unit_test(phases_end_with_their_parts_and_the_last_leads_to_the_tally),
        cmocka_unit_test(a_crowd_of_enemies_cannot_stall_the_end_of_a_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
