/* What a stage does when its scripts ask for more than the Z80 can give. */
#include "engine/core/field/laser.h"
#include "engine/core/sprites.h"
#include "engine/core/video.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/enemies.h"
#include "game/play/field_share.h"
#include "game/play/player.h"
#include "game/run.h"
#include "tests/play/toy_stage.h"

#include <glib.h>
#include <string.h>

enum {
    GUNS = ENEMY_SLOTS - 1,
    ARRIVAL_TICKS = 120,
    TICKS = 1000
};

/* Each round of the script turns its thread's speed up by one, which counts the rounds. */
static void assert_rounds_are_shared(const char *kind, int first_thread) {
    g_autofree char *waves = g_strdup_printf("script busy forever lead faster 1 wait 1 end end\n"
                                             "at 25 dummy x 20 y 40 count %d step 20 %s busy",
                                             GUNS, kind);
    toy_begin(waves, NULL);
    toy_hold(0, ARRIVAL_TICKS);
    int rounds[ENEMY_SLOTS] = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        for (int slot = 1; slot <= GUNS; slot++) {
            rounds[slot] += enemies.threads[first_thread + slot].speed == 1;
            enemies.threads[first_thread + slot].speed = 0;
        }
        machine_tick(0);
        assert_int_equal(budget.waited, first_thread == FIRST_GUN_THREAD ? WAITED_GUN : 0);
    }
    for (int slot = 1; slot <= GUNS; slot++) {
        assert_in_range(rounds[slot], TICKS / GUNS, TICKS / 2);
        assert_in_range(rounds[slot], rounds[1] - 2, rounds[1] + 2);
    }
}

static void guns_that_must_wait_take_turns(void **state G_GNUC_UNUSED) {
    assert_rounds_are_shared("fires", FIRST_GUN_THREAD);
}

static void so_do_paths(void **state G_GNUC_UNUSED) {
    assert_rounds_are_shared("path", 0);
}

static void no_gun_waits_in_a_quiet_stage(void **state G_GNUC_UNUSED) {
    toy_begin("script calm forever head up fire wait 20 end end\nat 25 dummy y 60 fires calm",
              NULL);
    for (int tick = 0; tick < TICKS; tick++) {
        machine_tick(BUTTON_LEFT);
        assert_false(budget.waited);
    }
    assert_true(bullets.sprites > 0);
}

/* Three slanting lasers are too many. */
static void a_laser_that_is_left_out_counts_as_a_wait(void **state G_GNUC_UNUSED) {
    toy_begin_boss("script beams head 40 repeat 3 wait 30 laser 20 200 end end\n"
                   "phase seconds 9 fires beams\nend");
    int waits = 0;
    for (int tick = 0; tick < 105; tick++) {
        machine_tick(0);
        waits += budget.waited & WAITED_GUN;
    }
    assert_in_range(lasers.slanted_lines, 1, LASER_SLANTED_LIMIT);
    assert_int_equal(waits, 3 - lasers.slanted_lines);
}

/* The guns go first in a fight, and these could use every frame's time. */
static void busy_guns_starve_neither_paths_nor_the_field(void **state G_GNUC_UNUSED) {
    toy_begin_boss("script hail head up speed 32 forever ring 2 wait 1 end end\n"
                   "script pace forever faster 1 wait 1 end end\n"
                   "phase seconds 30\npart dummy x -60 path pace fires hail both\n"
                   "part dummy x -30 fires hail both\npart dummy x -90 fires hail both\nend");
    toy_hold(0, ARRIVAL_TICKS);
    int rounds = 0;
    int fewest_bullets = INT_MAX;
    for (int tick = 0; tick < TICKS; tick++) {
        enemies.threads[1].speed = 0;
        machine_tick(0);
        rounds += enemies.threads[1].speed;
        fewest_bullets = MIN(fewest_bullets, bullet_total);
    }
    assert_in_range(rounds, TICKS / 10, TICKS);
    assert_in_range(fewest_bullets, 10, INT_MAX);
}

static void a_tile_bullet_kills_in_a_tick_with_no_time_for_the_field(void **state G_GNUC_UNUSED) {
    for (int apart = 0; apart <= FIELD_QUARTER; apart += FIELD_QUARTER) {
        toy_begin_boss("script mine look first speed 0 fire from 0 80 end\n"
                       "phase seconds 9 fires mine\nend");
        toy_hold(0, 10);
        assert_int_equal(field_count(), 1);
        uint8_t x = PIXEL(field_pools[0].movers[0].x);
        uint8_t y = PIXEL(field_pools[0].movers[0].y);
        toy_put_ship(x + FIELD_QUARTER, y);
        player.safe_ticks = 0;
        toy_hold(0, 2 + field.half_built);

        sweep.ship_x = (uint8_t)(x + apart);
        budget.left = 0;
        field_share_tick(0);
        assert_true(budget.waited & WAITED_TILES);
        assert_int_equal(player.hit_by, apart ? HIT_NONE : HIT_TILE_BULLET);
    }
}

static bool is_in_sprite_table(const actor *one) {
    const uint8_t *table =
        &machine_vdp.vram[VRAM_SPRITES + (sprites.table ? VRAM_SECOND_TABLE : 0)];
    const sprite_entry wanted = {(uint8_t)(PIXEL(one->mover.y) - SPRITE_CENTRE - 1),
                                 (uint8_t)(PIXEL(one->mover.x) - SPRITE_CENTRE),
                                 one->traits.pattern, one->traits.colour};
    for (size_t i = 0; i < SPRITE_LIMIT && table[i * sizeof wanted] != SPRITE_END_OF_LIST; i++) {
        if (memcmp(&table[i * sizeof wanted], &wanted, sizeof wanted) == 0) {
            return true;
        }
    }
    return false;
}

/* Eleven enemies of two layers and fourteen bullets are more than the table holds. */
static void the_ships_shots_are_in_every_picture(void **state G_GNUC_UNUSED) {
    toy_begin("script hose speed 4 forever head down fire wait 1 end end\n"
              "at 25 dummy sprite ship x 20 y 30 count 11 step 4 health 255 fires hose",
              NULL);
    memset(run.weapons, WEAPON_TOP_LEVEL, sizeof run.weapons);
    int seen_in_full_table = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        actor before[SHOT_SLOTS];
        memcpy(before, &actors[FIRST_SHOT], sizeof before);
        machine_tick(BUTTON_FIRE | BUTTON_SLOW);
        for (int i = 0; i < SHOT_SLOTS; i++) {
            const actor *shot = &actors[FIRST_SHOT + i];
            if (before[i].traits.flags && shot->traits.flags &&
                shot->mover.y != before[i].mover.y &&
                PIXEL(shot->mover.y) != PIXEL(player.mover.y) - SPRITE_CENTRE) {
                assert_true(is_in_sprite_table(shot));
                seen_in_full_table += bullets.sprites == BULLET_SLOTS && enemies.live == GUNS;
            }
        }
    }
    assert_in_range(seen_in_full_table, TICKS, TICKS * SHOT_SLOTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(guns_that_must_wait_take_turns),
        cmocka_unit_test(so_do_paths),
        cmocka_unit_test(no_gun_waits_in_a_quiet_stage),
        cmocka_unit_test(a_laser_that_is_left_out_counts_as_a_wait),
        cmocka_unit_test(busy_guns_starve_neither_paths_nor_the_field),
        cmocka_unit_test(a_tile_bullet_kills_in_a_tick_with_no_time_for_the_field),
        cmocka_unit_test(the_ships_shots_are_in_every_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
