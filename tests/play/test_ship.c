/* The ship: flying, weapons, bombs, grazes, deaths and the score. */
#include "game/game.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/rules.h"
#include "game/run.h"
#include "game/scene.h"
#include "tests/play/toy_stage.h"

#include <glib.h>
#include <string.h>

/* Bullets fall at 2 pixels a tick from x, 40. The ship starts at 128,168. */
static void begin_rain(int x, const char *script) {
    g_autofree char *waves = g_strdup_printf(
        "script gun speed 32 %s end\nat 25 dummy x %d y 40 health 200 fires gun", script, x);
    toy_begin(waves, NULL);
}

static void opposite_directions_cancel_and_slow_is_slower(void **state) {
    (void)state;
    toy_begin("", NULL);
    toy_hold(BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP, 16);
    assert_int_equal(PIXEL(player.mover.x), SHIP_START_X);
    assert_int_equal(PIXEL(player.mover.y), SHIP_START_Y - SHIP_SPEED);
    toy_hold(BUTTON_RIGHT | BUTTON_SLOW, 16);
    assert_int_equal(PIXEL(player.mover.x), SHIP_START_X + SHIP_SLOW_SPEED);
}

static void the_ship_stays_on_the_screen(void **state) {
    (void)state;
    toy_begin("", NULL);
    toy_hold(BUTTON_LEFT | BUTTON_UP, 200);
    assert_in_range(PIXEL(player.mover.x), SHIP_LEFT, SHIP_LEFT + 1);
    assert_in_range(PIXEL(player.mover.y), SHIP_TOP, SHIP_TOP + 1);
    toy_hold(BUTTON_RIGHT | BUTTON_DOWN, 200);
    assert_in_range(PIXEL(player.mover.x), SHIP_RIGHT - 1, SHIP_RIGHT);
    assert_in_range(PIXEL(player.mover.y), SHIP_BOTTOM - 1, SHIP_BOTTOM);
}

static void a_bullet_kills_within_its_reach_and_grazes_just_beyond(void **state) {
    (void)state;
    for (int miss = BULLET_REACH; miss <= BULLET_REACH + 1; miss++) {
        begin_rain(SHIP_START_X + miss, "fire");
        toy_hold(0, 90);
        assert_int_equal(run.lives, TOY_LIVES - (miss == BULLET_REACH));
        assert_int_equal(run.record.grazes, 1);
    }
}

static void a_bomb_on_the_tick_after_a_hit_saves_the_ship(void **state) {
    (void)state;
    begin_rain(SHIP_START_X, "forever fire wait 10 end");
    for (int tick = 0; !player.hit_by; tick++) {
        assert_true(tick < 90);
        toy_hold(0, 1);
    }
    toy_hold(BUTTON_BOMB, BOMB_TICKS);
    assert_int_equal(run.lives, TOY_LIVES);
    assert_int_equal(run.bombs, STARTING_BOMBS - 1);
    assert_int_equal(toy_count(ROLE_BULLET), 0);
    assert_int_equal(toy_find(ROLE_ENEMY, 0)->traits.strength, 200 - BOMB_DAMAGE);
}

static void a_death_costs_a_level_that_can_be_won_back_in_safety(void **state) {
    (void)state;
    begin_rain(SHIP_START_X, "forever fire wait 10 end");
    run.weapons[WEAPON_MIGHT] = 2;
    toy_hold(0, 70 + WRECK_TICKS);
    assert_int_equal(run.weapons[WEAPON_MIGHT], 1);
    toy_hold(0, SAFE_TICKS - 10);
    assert_int_equal(run.lives, TOY_LIVES - 1);
    assert_int_equal(run.weapons[WEAPON_MIGHT], 2);
}

static void the_last_death_ends_the_game(void **state) {
    (void)state;
    begin_rain(SHIP_START_X, "forever fire wait 10 end");
    run.lives = 1;
    toy_hold(0, 80 + WRECK_TICKS);
    assert_int_equal(scene.current, SCENE_GAME_OVER);
}

static void the_last_of_a_wave_drops_its_pick_up_and_big_scores_give_a_life(void **state) {
    (void)state;
    toy_begin("at 25 dummy y 120 count 2 gap 40 points 50000 drops radar", NULL);
    toy_hold(BUTTON_FIRE, 39);
    assert_int_equal(toy_count(ROLE_PICKUP), 0);
    toy_hold(BUTTON_FIRE, 300);
    assert_int_equal(run.weapons[WEAPON_RATE], 1);
    assert_int_equal(machine_score(), 100000);
    assert_int_equal(run.lives, TOY_LIVES + 1);
}

static void a_pause_stops_everything_and_q_gives_up(void **state) {
    (void)state;
    begin_rain(60, "fire");
    toy_hold(0, 10);
    uint16_t y = toy_find(ROLE_BULLET, 0)->mover.y;
    toy_hold(BUTTON_PAUSE | BUTTON_LEFT, 30);
    assert_int_equal(toy_find(ROLE_BULLET, 0)->mover.y, y);
    assert_int_equal(PIXEL(player.mover.x), SHIP_START_X);
    assert_non_null(strstr(toy_status_line(), "PAUSE"));
    toy_hold(BUTTON_QUIT, 2);
    assert_int_equal(scene.current, SCENE_TITLE);
}

static void no_sprite_covers_the_status_line(void **state) {
    (void)state;
    static vdp_picture numbers;
    toy_begin("at 25 dummy x 60 y 8", NULL);
    toy_hold(0, 2);
    vdp_render_sprite_numbers(&machine_vdp, VDP_FOUR_SPRITES_A_LINE, &numbers);
    int drawn[2] = {0};
    for (int y = 0; y < 16; y++) {
        for (int x = 0; x < VDP_WIDTH; x++) {
            drawn[y / 8] += numbers.pixels[y][x] != VDP_NO_SPRITE;
        }
    }
    assert_int_equal(drawn[0], 0);
    assert_true(drawn[1] > 0);
}

static void scores_carry_and_stop_at_all_nines(void **state) {
    (void)state;
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    toy_begin("", NULL);
    uint32_t expected = 0;
    for (int i = 0; i < 200; i++) {
        uint8_t amount = (uint8_t)g_rand_int_range(chance, 0, 201);
        score_add(&run.points, amount, i % 2 ? SCORE_TENS : SCORE_THOUSANDS);
        expected = MIN(expected + amount * (i % 2 ? 10U : 1000U), 9999999);
        assert_int_equal(machine_score(), expected);
    }
    score_add(&run.points, 200, SCORE_TEN_THOUSANDS);
    assert_int_equal(machine_score(), 9999999);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opposite_directions_cancel_and_slow_is_slower),
        cmocka_unit_test(the_ship_stays_on_the_screen),
        cmocka_unit_test(a_bullet_kills_within_its_reach_and_grazes_just_beyond),
        cmocka_unit_test(a_bomb_on_the_tick_after_a_hit_saves_the_ship),
        cmocka_unit_test(a_death_costs_a_level_that_can_be_won_back_in_safety),
        cmocka_unit_test(the_last_death_ends_the_game),
        cmocka_unit_test(the_last_of_a_wave_drops_its_pick_up_and_big_scores_give_a_life),
        cmocka_unit_test(a_pause_stops_everything_and_q_gives_up),
        cmocka_unit_test(no_sprite_covers_the_status_line),
        cmocka_unit_test(scores_carry_and_stop_at_all_nines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
