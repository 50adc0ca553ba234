/* The three ships: equal in damage, and different in what they can reach. */
#include "game/game.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/rules.h"
#include "game/run.h"
#include "tests/play/toy_stage.h"

#include <glib.h>
#include <string.h>

enum {
    TRIAL_TICKS = 900,
    FULL_HEALTH = 255,
    SHIP_X = 128,
    SHIP_Y = 140
};

static const uint8_t lowest_levels[WEAPON_COUNT] = {1, 0, 0};
static const uint8_t top_levels[WEAPON_COUNT] = {3, 3, 3};

static void begin_with(uint8_t ship, const char *waves) {
    toy_begin(waves, NULL);
    game_setup.ship = ship;
    kit_load();
}

/* To an enemy that stands still at dx, dy from the ship, and is healed on every tick. */
static int damage(uint8_t ship, const uint8_t *levels, int dx, int dy, button_mask keys) {
    g_autofree char *waves =
        g_strdup_printf("at 25 dummy x %d y %d health %d", SHIP_X + dx, SHIP_Y + dy, FULL_HEALTH);
    begin_with(ship, waves);
    memcpy(run.weapons, levels, WEAPON_COUNT);
    toy_put_ship(SHIP_X, SHIP_Y);
    int sum = 0;
    for (int tick = 0; tick < TRIAL_TICKS; tick++) {
        toy_hold(BUTTON_FIRE | keys, 1);
        actor *enemy = toy_find(ROLE_ENEMY, 0);
        sum += FULL_HEALTH - enemy->traits.strength;
        enemy->traits.strength = FULL_HEALTH;
    }
    return sum;
}

static void focused_ships_are_within_a_tenth_of_each_other(void **state G_GNUC_UNUSED) {
    static const uint8_t levels[][WEAPON_COUNT] = {
        {1, 0, 0}, {2, 1, 0}, {2, 1, 1}, {2, 2, 1}, {3, 3, 3}};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        int theta = damage(SHIP_THETA, levels[i], 0, -100, BUTTON_SLOW);
        for (uint8_t ship = SHIP_DELTA; ship < (uint8_t)SHIP_COUNT; ship++) {
            assert_in_range(damage(ship, levels[i], 0, -100, BUTTON_SLOW), theta * 9 / 10,
                            theta * 11 / 10);
        }
    }
}

static void every_pick_up_adds_damage_to_every_ship(void **state G_GNUC_UNUSED) {
    for (uint8_t ship = 0; ship < (uint8_t)SHIP_COUNT; ship++) {
        for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
            uint8_t levels[WEAPON_COUNT];
            memcpy(levels, lowest_levels, sizeof levels);
            for (int before = 0; levels[weapon] <= WEAPON_TOP_LEVEL; levels[weapon]++) {
                int now = damage(ship, levels, 0, -100, BUTTON_SLOW);
                assert_true(now > before);
                before = now;
            }
        }
    }
}

static void slow_movement_focuses_all_fire_ahead(void **state G_GNUC_UNUSED) {
    for (uint8_t ship = 0; ship < (uint8_t)SHIP_COUNT; ship++) {
        assert_true(damage(ship, lowest_levels, -50, -90, 0) > 0);
        assert_int_equal(damage(ship, lowest_levels, -50, -90, BUTTON_SLOW), 0);
    }
}

static void darts_and_missiles_reach_behind_and_the_fan_does_not(void **state G_GNUC_UNUSED) {
    assert_true(damage(SHIP_THETA, top_levels, 60, 30, 0) > 0);
    assert_true(damage(SHIP_SIGMA, top_levels, 60, 30, 0) > 0);
    assert_int_equal(damage(SHIP_DELTA, top_levels, 60, 30, 0), 0);
}

static void the_fan_does_most_from_close_by(void **state G_GNUC_UNUSED) {
    int close = damage(SHIP_DELTA, top_levels, -25, -40, 0);
    assert_true(close > 2 * damage(SHIP_DELTA, top_levels, -60, -120, 0));
    assert_true(close > damage(SHIP_THETA, top_levels, -25, -40, 0));
}

static void delta_is_fastest_and_sigma_slowest(void **state G_GNUC_UNUSED) {
    int flown[SHIP_COUNT];
    for (uint8_t ship = 0; ship < (uint8_t)SHIP_COUNT; ship++) {
        begin_with(ship, "");
        toy_hold(BUTTON_RIGHT, 32);
        flown[ship] = PIXEL(player.mover.x) - SHIP_START_X;
    }
    assert_in_range(flown[SHIP_THETA], flown[SHIP_SIGMA] + 8, flown[SHIP_DELTA] - 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(focused_ships_are_within_a_tenth_of_each_other),
        cmocka_unit_test(every_pick_up_adds_damage_to_every_ship),
        cmocka_unit_test(slow_movement_focuses_all_fire_ahead),
        cmocka_unit_test(darts_and_missiles_reach_behind_and_the_fan_does_not),
        cmocka_unit_test(the_fan_does_most_from_close_by),
        cmocka_unit_test(delta_is_fastest_and_sigma_slowest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
