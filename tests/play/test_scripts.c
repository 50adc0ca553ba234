/* What the statements of docs/waves.md do in play. */
#include "engine/core/scroll.h"
#include "engine/core/sprites.h"
#include "engine/core/video.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/player.h"
#include "game/rules.h"
#include "game/run.h"
#include "tests/play/toy_pack.h"
#include "tests/play/toy_stage.h"

#include <glib.h>
#include <math.h>

/* One enemy at 100,40 that runs the script from the first tick, with the ship at 200,90. */
static void run_gun(const char *script, const char *more, int ticks) {
    g_autofree char *waves =
        g_strdup_printf("script gun %s end\nat 25 dummy x 100 y 40 fires gun %s", script, more);
    toy_begin(waves, NULL);
    toy_put_ship(200, 90);
    toy_hold(0, ticks);
}

static void assert_flies(const actor *one, double direction, double pixels) {
    assert_true(fabs(one->mover.vx - 256 * pixels * cos(direction * G_PI / 128)) < 1.5);
    assert_true(fabs(one->mover.vy - 256 * pixels * sin(direction * G_PI / 128)) < 1.5);
}

static void a_shot_has_its_methods_own_velocity(void **state) {
    (void)state;
    run_gun("speed 64 shoot method radar shoot", "", 2);
    assert_int_equal(toy_find(ROLE_BULLET, 0)->mover.vx, 4 * 256); /* (100,50) steps (4,2) */
    assert_int_equal(toy_find(ROLE_BULLET, 0)->mover.vy, 2 * 256);
    assert_flies(toy_find(ROLE_BULLET, 1), 2 * AIM_LANE, 4); /* and is in lane 2 of 32 */
}

static void spreads_rings_and_curtains_have_their_shapes(void **state) {
    (void)state;
    run_gun("method radar-exact head 40 spread 3 10", "", 2);
    for (int i = 0; i < 3; i++) {
        assert_flies(toy_find(ROLE_BULLET, i), 30 + 10 * i, 1);
    }
    run_gun("method radar-exact head right ring 4", "", 2);
    for (int i = 0; i < 4; i++) {
        assert_flies(toy_find(ROLE_BULLET, i), 64 * i, 1);
    }
    run_gun("curtain 3 20", "", 2);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(PIXEL(toy_find(ROLE_BULLET, i)->mover.x), 80 + 20 * i);
        assert_flies(toy_find(ROLE_BULLET, i), AIM_DOWN, 1);
    }
}

static void a_mirrored_enemy_swaps_left_and_right(void **state) {
    (void)state;
    run_gun("method radar-exact head 10 turn 20 fire", "mirrored", 2);
    assert_int_equal(PIXEL(toy_find(ROLE_BULLET, 0)->mover.x), 256 - 100);
    assert_flies(toy_find(ROLE_BULLET, 0), 128 - 30, 1);
}

static void loops_count_and_waits_last_their_ticks(void **state) {
    (void)state;
    run_gun("speed 1 repeat 2 repeat 3 fire wait 10 end wait 300 end", "", 21);
    assert_int_equal(bullet_count, 2);
    toy_hold(0, 310);
    assert_int_equal(bullet_count, 3);
    toy_hold(0, 2);
    assert_int_equal(bullet_count, 4);
    toy_hold(0, 600);
    assert_int_equal(bullet_count, 6);
}

static void a_full_pool_drops_the_new_bullets(void **state) {
    (void)state;
    run_gun("speed 1 ring 30", "", 20);
    assert_int_equal(bullet_count, BULLET_SLOTS);
    assert_int_equal(toy_count(ROLE_ENEMY), 1);
    assert_int_equal(toy_count(ROLE_SHOT), 0);
}

static void a_glide_ends_at_its_place(void **state) {
    (void)state;
    toy_begin("script in glide 60 100 64 end\nat 25 dummy x 200 path in", NULL);
    toy_hold(0, 100);
    assert_int_equal(PIXEL(toy_find(ROLE_ENEMY, 0)->mover.x), 60);
    assert_int_equal(PIXEL(toy_find(ROLE_ENEMY, 0)->mover.y), 100);
}

static void homing_turns_no_further_than_its_limit(void **state) {
    (void)state;
    run_gun("method radar-exact head left home 16 fire", "", 2);
    assert_flies(toy_find(ROLE_BULLET, 0), AIM_LEFT - 16, 1);
}

static void a_led_shot_meets_a_moving_ship_and_a_plain_one_does_not(void **state) {
    (void)state;
    for (int led = 0; led < 2; led++) {
        run_gun(led ? "method radar-exact speed 64 wait 5 lead fire"
                    : "method radar-exact speed 64 wait 5 aim fire",
                "", 2);
        toy_put_ship(60, 150);
        toy_hold(BUTTON_RIGHT, 60);
        assert_int_equal(run.record.deaths, led);
    }
}

static void an_explosion_cannot_be_shielded_back_to_life(void **state) {
    (void)state;
    toy_begin("script last unshield end\nat 25 dummy y 120 dies last drops forward", NULL);
    toy_hold(BUTTON_FIRE, 60);
    assert_int_equal(run.record.kills, 1);
    assert_int_equal(toy_count(ROLE_PICKUP), 1);
}

static void a_mark_is_in_the_middle_of_the_ships_radar_cell(void **state) {
    (void)state;
    toy_begin("enemy ring sprite cannon harmless\nscript gun mark ring end\n"
              "at 25 dummy x 104 y 40 fires gun",
              NULL);
    toy_put_ship(63, 96); /* dx -41 is in column -3, and dy 56 in row 4 */
    toy_hold(0, 2);
    assert_int_equal(PIXEL(toy_find(ROLE_HARMLESS, 0)->mover.x), 104 - 3 * 16);
    assert_int_equal(PIXEL(toy_find(ROLE_HARMLESS, 0)->mover.y), 40 + 4 * 16);
}

static void an_enemy_on_the_ground_keeps_its_place_on_the_map(void **state) {
    (void)state;
    toy_begin("at 30 dummy x 20 ground", NULL);
    toy_hold(0, 200);
    for (int tick = 0; tick < 100; tick++) {
        toy_hold(0, 1);
        assert_int_equal(PIXEL(toy_find(ROLE_ENEMY, 0)->mover.y),
                         SCREEN_HEIGHT - 30 * 8 + scroll.line);
    }
}

static void tab_changes_every_enemys_method_and_unranks_the_run(void **state) {
    (void)state;
    run_gun("speed 64 wait 40 shoot", "", 2);
    assert_false(run.unranked);
    for (int method = 0; method < AIM_RADAR; method++) {
        toy_hold(BUTTON_AIM, 1);
        toy_hold(0, 1);
    }
    toy_hold(0, 35);
    assert_flies(toy_find(ROLE_BULLET, 0), 2 * AIM_LANE, 4);
    assert_string_equal(toy_status_line(), " 0000000 #3 $2  X1 RADAR        ");
    for (int method = AIM_RADAR; method < AIM_METHOD_COUNT; method++) {
        toy_hold(BUTTON_AIM, 1);
        toy_hold(0, 1);
    }
    assert_int_equal(run.aim, 0);
    assert_true(run.unranked);
}

/* Runs on until an enemy is on screen, and gives the last byte of its pattern in VRAM. */
static uint8_t next_enemys_pattern(uint8_t step) {
    for (int tick = 0; boss.step != step || !toy_count(ROLE_ENEMY); tick++) {
        assert_true(tick < 3000);
        toy_hold(0, 1);
    }
    toy_hold(0, 4);
    int slot = toy_find(ROLE_ENEMY, 0)->traits.pattern / SPRITE_PATTERN_STEP;
    return machine_vdp.vram[VRAM_SPRITE_PATTERNS + (slot + 1) * SPRITE_PATTERN_BYTES - 1];
}

/* The eye and the cannon together have more patterns than fit. */
static void the_waves_and_each_fight_have_sprites_of_their_own(void **state) {
    (void)state;
    const char *lines = "script wink frame eye 14 end\nenemy watcher sprite eye still path wink\n"
                        "at 25 watcher y 40\nmidboss none at 30 sky black\n"
                        "phase seconds 1\npart dummy\nend\nat 32 watcher y 40\n"
                        "boss none sky black\nphase\npart watcher\nend\n";
    toy_begin_as((game_setup_state){.start = START_RUN}, lines);
    assert_int_equal(next_enemys_pattern(BOSS_NONE), TOY_EYE_BYTE + 14);
    assert_int_equal(next_enemys_pattern(BOSS_FIGHTS), 1);
    assert_int_equal(next_enemys_pattern(BOSS_NONE), TOY_EYE_BYTE + 14);
    assert_int_equal(next_enemys_pattern(BOSS_FIGHTS), TOY_EYE_BYTE + 14);
    toy_begin_as((game_setup_state){.start = START_RUN, .midboss = 1}, lines);
    assert_int_equal(next_enemys_pattern(BOSS_FIGHTS), 1);
}

/* These loops would take 2^32 steps. */
static void a_script_that_never_waits_cannot_hold_up_the_game(void **state) {
    (void)state;
    run_gun("repeat 255 repeat 255 repeat 255 repeat 255 turn 1 end end end end", "", 1);
    toy_hold(BUTTON_LEFT, 20);
    assert_int_equal(PIXEL(player.mover.x), 200 - 20 * SHIP_SPEED / AIM_PIXEL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_has_its_methods_own_velocity),
        cmocka_unit_test(spreads_rings_and_curtains_have_their_shapes),
        cmocka_unit_test(a_mirrored_enemy_swaps_left_and_right),
        cmocka_unit_test(loops_count_and_waits_last_their_ticks),
        cmocka_unit_test(a_full_pool_drops_the_new_bullets),
        cmocka_unit_test(a_glide_ends_at_its_place),
        cmocka_unit_test(homing_turns_no_further_than_its_limit),
        cmocka_unit_test(a_led_shot_meets_a_moving_ship_and_a_plain_one_does_not),
        cmocka_unit_test(an_explosion_cannot_be_shielded_back_to_life),
        cmocka_unit_test(a_mark_is_in_the_middle_of_the_ships_radar_cell),
        cmocka_unit_test(an_enemy_on_the_ground_keeps_its_place_on_the_map),
        cmocka_unit_test(the_waves_and_each_fight_have_sprites_of_their_own),
        cmocka_unit_test(a_script_that_never_waits_cannot_hold_up_the_game),
        cmocka_unit_test(tab_changes_every_enemys_method_and_unranks_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
