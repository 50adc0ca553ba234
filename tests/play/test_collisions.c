/* Nothing at a legal speed passes through the ship or an enemy, however crowded the tick. */
#include "game/game.h"
#include "game/play/bullets.h"
#include "game/play/enemies.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/play/weapons.h"
#include "game/rules.h"
#include "game/run.h"
#include "game/ships.h"
#include "tests/play/toy_stage.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum {
    ONE_PIXEL = 256,
    FASTEST_BULLET = 6 * ONE_PIXEL,       /* on each axis: speed 96, by a ratio method */
    FASTEST_ENEMY = 240 * ONE_PIXEL / 32, /* a glide across the screen in 32 ticks */
    LONGEST_STRIDE = 8,                   /* of the scenery, in pixels */
    SHOT_VELOCITY = -8 * ONE_PIXEL,
    SHIP_X = 128,
    SHIP_Y = 100,
    CASES = 4000,
    MEETING_TICK = 6
};

static GRand *chance;

static int between(int least, int most) {
    return g_rand_int_range(chance, least, most + 1);
}

static int begin(void **state G_GNUC_UNUSED) {
    chance = g_rand_new_with_seed(1);
    toy_begin("", NULL);
    game_setup.ship = SHIP_DELTA; /* the fastest */
    kit_load();
    return 0;
}

static int end(void **state G_GNUC_UNUSED) {
    g_rand_free(chance);
    return 0;
}

/* Half of the time it is as fast as it may be. */
static int16_t any_velocity(int fastest) {
    int velocity = between(-2 * fastest, 2 * fastest);
    return (int16_t)CLAMP(velocity, -fastest, fastest);
}

/* It will be on `other`'s very centre, at some moment of a tick. */
static aim_mover course_through(const aim_mover *other, int fastest) {
    aim_mover mover = {.vx = any_velocity(fastest), .vy = any_velocity(fastest)};
    double ticks = MEETING_TICK - g_rand_double(chance);
    mover.x = (uint16_t)(other->x + lround((other->vx - mover.vx) * ticks));
    mover.y = (uint16_t)(other->y + lround((other->vy - mover.vy) * ticks));
    return mover;
}

static void put_bullet(int index, aim_mover mover) {
    actors[FIRST_BULLET + index] =
        (actor){{.role = ROLE_BULLET, .flags = ACTOR_VISIBLE | ACTOR_TOUCHES}, mover};
    bullets.sprites++;
}

static void put_enemy(aim_mover mover, uint8_t flags) {
    actors[FIRST_ENEMY + 1] =
        (actor){{.strength = UINT8_MAX, .flags = ACTOR_VISIBLE | flags}, mover};
    enemies.span = 2;
}

/* Goes back to the stage's first tick, and sets the ship flying in one of its nine ways. */
static button_mask set_off(const void *start) {
    static const button_mask across[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    static const button_mask along[] = {0, BUTTON_UP, BUTTON_DOWN};
    button_mask held = across[between(0, 2)] | along[between(0, 2)];
    machine_restore(start);
    toy_put_ship(SHIP_X, SHIP_Y);
    player.mover.x += (uint16_t)between(0, ONE_PIXEL);
    player.mover.y += (uint16_t)between(0, ONE_PIXEL);
    machine_tick(held);
    return held;
}

static void *snapshot(void) {
    void *start = g_malloc(machine_snapshot_size());
    machine_save(start);
    return start;
}

static uint8_t first_hit(button_mask held) {
    for (int tick = 0; tick <= MEETING_TICK && !player.hit_by; tick++) {
        machine_tick(held);
    }
    return player.hit_by;
}

static void a_bullet_through_the_ship_hits_it(void **state G_GNUC_UNUSED) {
    g_autofree void *start = snapshot();
    for (int i = 0; i < CASES; i++) {
        button_mask held = set_off(start);
        put_bullet(between(0, BULLET_SLOTS - 1), course_through(&player.mover, FASTEST_BULLET));
        assert_int_equal(first_hit(held), HIT_SPRITE_BULLET);
    }
}

static void a_bullet_that_passes_beside_it_does_not(void **state G_GNUC_UNUSED) {
    g_autofree void *start = snapshot();
    for (int i = 0; i < CASES; i++) {
        button_mask held = set_off(start);
        aim_mover beside = course_through(&player.mover, FASTEST_BULLET);
        beside.vx = player.mover.vx;
        beside.x = (uint16_t)(player.mover.x + (i % 2 ? 1 : -1) * (BULLET_REACH + 1) * ONE_PIXEL);
        put_bullet(0, beside);
        assert_int_equal(first_hit(held), HIT_NONE);
    }
}

static void an_enemy_through_the_ship_hits_it(void **state G_GNUC_UNUSED) {
    g_autofree void *start = snapshot();
    for (int i = 0; i < CASES; i++) {
        button_mask held = set_off(start);
        put_enemy(course_through(&player.mover, FASTEST_ENEMY), ACTOR_TOUCHES);
        assert_int_equal(first_hit(held), HIT_ENEMY);
    }
}

static void a_crowd_of_near_misses_hides_no_hit(void **state G_GNUC_UNUSED) {
    g_autofree void *start = snapshot();
    for (int hitter = 0; hitter < BULLET_SLOTS; hitter++) {
        machine_restore(start);
        for (int i = 0; i < BULLET_SLOTS; i++) {
            int aside = i == hitter ? 0 : BULLET_REACH + 1;
            put_bullet(i, (aim_mover){.x = POSITION(SHIP_START_X + aside), .y = player.mover.y});
        }
        machine_tick(0);
        assert_int_equal(player.hit_by, HIT_SPRITE_BULLET);
    }
}

/* The scenery may carry the enemy a whole stride further in the tick in which they meet. */
static void a_shot_through_an_enemy_strikes_it(void **state G_GNUC_UNUSED) {
    g_autofree void *start = snapshot();
    for (int i = 0; i < CASES; i++) {
        machine_restore(start);
        aim_mover shot = {.x = POSITION(SHIP_X), .y = POSITION(SHIP_Y + 60), .vy = SHOT_VELOCITY};
        actors[FIRST_SHOT + between(0, SHOT_SLOTS - 1)] =
            (actor){{.strength = 1, .role = ROLE_SHOT, .flags = ACTOR_VISIBLE}, shot};
        aim_mover course = course_through(&shot, FASTEST_ENEMY);
        int stride = 0;
        if (course.vy >= 0 && i % 2) {
            course.vx = 0;
            course.x = shot.x;
            stride = between(0, LONGEST_STRIDE) * ONE_PIXEL;
        }
        put_enemy(course, ACTOR_TARGET);
        actor *enemy = &actors[FIRST_ENEMY + 1];
        toy_hold(0, MEETING_TICK - 1);
        enemy->mover.y += (uint16_t)stride;
        toy_hold(0, 2);
        assert_int_equal(enemy->traits.strength, UINT8_MAX - 1);
    }
}

static void the_first_of_the_fastest_bullets_kills(void **state G_GNUC_UNUSED) {
    for (int y = 30; y < 36; y++) {
        g_autofree char *waves = g_strdup_printf(
            "script once speed 96 shoot end\nat 25 dummy x %d y %d fires once", SHIP_START_X, y);
        toy_begin(waves, NULL);
        toy_hold(0, TICKS_PER_SECOND);
        assert_int_equal(run.lives, TOY_LIVES - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_bullet_through_the_ship_hits_it, begin, end),
        cmocka_unit_test_setup_teardown(a_bullet_that_passes_beside_it_does_not, begin, end),
        cmocka_unit_test_setup_teardown(an_enemy_through_the_ship_hits_it, begin, end),
        cmocka_unit_test_setup_teardown(a_crowd_of_near_misses_hides_no_hit, begin, end),
        cmocka_unit_test_setup_teardown(a_shot_through_an_enemy_strikes_it, begin, end),
        cmocka_unit_test(the_first_of_the_fastest_bullets_kills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
