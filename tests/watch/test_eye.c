/* What the player sees, frame by frame: the ship, the bullets that hit it, and no flashing. */
#include "tests/unit.h"

#include "engine/core/field/field.h"
#include "engine/host/machine.h"
#include "game/host/descriptor.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/play/stage.h"
#include "game/rules.h"
#include "game/run.h"
#include "game/stages.h"
#include "tests/watch/fairness.h"
#include "tests/watch/flashes.h"
#include "tests/watch/random_flight.h"

#include <stdlib.h>
#include <string.h>

#define REPLAYS SOURCE_DIR "/tests/replays"

enum {
    MOST_FLASHES = 3,
    LEAST_BULLET_PIXELS = 4,
    LEAST_SHIP_PERCENT = 33, /* two bullets may be in front of it */
    MOMENTS = 16,
    RECKLESS_TICKS = 16000,
    LEAST_HITS = 20, /* of each kind, or the reckless flights prove little */
    ATTRACT_TICKS = 6000
};

typedef struct {
    const char *name;
    uint32_t tick;
    vdp_chip last_frame; /* of play */
    flash_meter flashes;
    double most_flashes;
    int least_ship_percent;
    int hits[HIT_BOSS + 1];
} watcher;

typedef int bullet_measure(const vdp_chip *vdp, uint8_t x, uint8_t y);

/* The hit kills on the next tick, so the two frames before that are this one and the last. */
static bool was_drawn(const watcher *eye, bullet_measure *measure, const aim_mover *bullet) {
    uint8_t last_x = PIXEL(bullet->x - bullet->vx);
    uint8_t last_y = PIXEL(bullet->y - bullet->vy);
    return measure(&machine_vdp, PIXEL(bullet->x), PIXEL(bullet->y)) >= LEAST_BULLET_PIXELS ||
           (last_y < VDP_HEIGHT &&
            measure(&eye->last_frame, last_x, last_y) >= LEAST_BULLET_PIXELS);
}

/* At some moment of the last tick, as both moved. Between ticks the game knows their steps only in
 * whole pixels, so there it may be out by one. */
static bool has_touched_ship(const aim_mover *bullet) {
    const aim_mover *ship = &player.mover;
    for (int moment = 0; moment <= MOMENTS; moment++) {
        int across = bullet->x - ship->x - (bullet->vx - ship->vx) * moment / MOMENTS;
        int down = bullet->y - ship->y - (bullet->vy - ship->vy) * moment / MOMENTS;
        if (PIXEL(MAX(abs(across), abs(down))) <= BULLET_REACH + (moment != 0)) {
            return true;
        }
    }
    return false;
}

static bool a_drawn_sprite_bullet_touches(const watcher *eye) {
    const aim_mover *culprit = &actors[sweep.hit - 1].mover;
    return has_touched_ship(culprit) && was_drawn(eye, fairness_of_sprite_bullet, culprit);
}

/* It is on the ship now; or the ship has crossed it, from or to the quarter where it is drawn. */
static bool a_drawn_tile_bullet_touches(const watcher *eye) {
    const aim_mover *ship = &player.mover;
    return fairness_of_tile_bullet(&machine_vdp, PIXEL(ship->x), PIXEL(ship->y)) >=
               LEAST_BULLET_PIXELS ||
           fairness_of_tile_bullet(&eye->last_frame, PIXEL(ship->x), PIXEL(ship->y)) >=
               LEAST_BULLET_PIXELS ||
           fairness_of_tile_bullet(&machine_vdp, PIXEL(ship->x - ship->vx), PIXEL(ship->y)) >=
               LEAST_BULLET_PIXELS;
}

static void watch_hits(watcher *eye) {
    eye->hits[player.hit_by]++;
    if ((player.hit_by == HIT_SPRITE_BULLET && !a_drawn_sprite_bullet_touches(eye)) ||
        (player.hit_by == HIT_TILE_BULLET && !a_drawn_tile_bullet_touches(eye))) {
        fail_msg("%s, tick %u: an unseen bullet hit the ship", eye->name, eye->tick);
    }
    eye->last_frame = machine_vdp;
}

/* Only an enemy that has just hit it may cover much of it. */
static void watch_ship(watcher *eye) {
    ship_pixels ship = fairness_of_ship(&machine_vdp);
    int percent = ship.whole ? 100 * ship.seen / ship.whole : 0;
    if (!ship.whole || ship.dropped ||
        (percent < LEAST_SHIP_PERCENT && player.hit_by != HIT_ENEMY)) {
        fail_msg("%s, tick %u: %d of the ship's %d pixels are seen, and %d are over the limit",
                 eye->name, eye->tick, ship.seen, ship.whole, ship.dropped);
    }
    if (player.hit_by != HIT_ENEMY) {
        eye->least_ship_percent = MIN(eye->least_ship_percent, percent);
    }
}

static void watch_frame(watcher *eye) {
    static vdp_picture picture;
    vdp_render(&machine_vdp, VDP_FOUR_SPRITES_A_LINE, &picture);
    double flashes = flashes_watch(&eye->flashes, &picture);
    eye->most_flashes = MAX(eye->most_flashes, flashes);
    if (flashes > MOST_FLASHES) {
        fail_msg("%s, tick %u: %.1f flashes in a second", eye->name, eye->tick, flashes);
    }
    bool in_run = scene.current == SCENE_STAGE || scene.current == SCENE_BOSS;
    if (scene.ticks && (in_run || scene.current == SCENE_STORM) && !player.wreck_ticks) {
        watch_ship(eye);
    }
    if (scene.ticks && in_run && !scene.paused && !stage.leaving) {
        watch_hits(eye);
    }
}

/* Adds the flight's hits to `hits`, unless that is NULL. With it, the ship never runs out. */
static void watch(const char *name, const replay *flight, int *hits) {
    static watcher eye;
    eye = (watcher){.name = name, .least_ship_percent = 100};
    machine_power_on(&flight->setup);
    for (; eye.tick < flight->ticks; eye.tick++) {
        if (hits) {
            run.lives = STARTING_LIVES;
        }
        machine_tick(replay_buttons(flight, eye.tick));
        watch_frame(&eye);
    }
    print_message("%s: at most %.1f flashes a second, at least %d%% of the ship, %d + %d hits\n",
                  name, eye.most_flashes, eye.least_ship_percent, eye.hits[HIT_SPRITE_BULLET],
                  eye.hits[HIT_TILE_BULLET]);
    for (size_t i = 0; hits && i < G_N_ELEMENTS(eye.hits); i++) {
        hits[i] += eye.hits[i];
    }
}

static void the_replays_are_fair_and_do_not_flash(void **state) {
    (void)state;
    g_autoptr(GDir) folder = g_dir_open(REPLAYS, 0, NULL);
    assert_non_null(folder);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(REPLAYS, name, NULL);
        g_autoptr(replay) flight = replay_load(path, NULL);
        assert_non_null(flight);
        watch(name, flight, NULL);
    }
}

static void the_title_and_its_demo_are_fair_and_do_not_flash(void **state) {
    (void)state;
    g_autoptr(replay) flight = replay_new(&(game_setup_state){0});
    replay_append(flight, 0, ATTRACT_TICKS);
    watch("the title", flight, NULL);
}

/* The winning replays are seldom hit. Each stage is flown armed, and then unarmed. */
static void reckless_flights_are_fair_and_do_not_flash(void **state) {
    (void)state;
    const button_mask unarmed = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT | BUTTON_SLOW;
    int hits[HIT_BOSS + 1] = {0};
    for (uint32_t seed = 0; seed < 2 * stages_count(); seed++) {
        uint8_t number = (uint8_t)(seed / 2);
        button_mask allowed = seed % 2 ? unarmed : unarmed | BUTTON_FIRE | BUTTON_BOMB;
        g_autofree char *name = g_strdup_printf("stage %d, seed %u", number + 1, seed);
        g_autoptr(replay) flight = random_flight(seed, RECKLESS_TICKS, allowed);
        *SETUP_OF(flight) =
            (game_setup_state){.start = START_RUN, .stage = number, .difficulty = DIFFICULTY_HARD};
        watch(name, flight, hits);
    }
    assert_in_range(hits[HIT_SPRITE_BULLET], LEAST_HITS, INT32_MAX);
    assert_in_range(hits[HIT_TILE_BULLET], LEAST_HITS, INT32_MAX);
}

/* ---- The measures themselves ---- */

enum {
    TEST_X = 100,
    TEST_Y = 100
};

/* Shows a bullet and the ship side by side, behind so many sprites on the same lines. */
static void show_behind(int crowd) {
    machine_power_on(&(game_setup_state){.start = START_STORM});
    machine_tick(0);
    sprites_begin();
    for (int i = 0; i < crowd; i++) {
        sprites_add(SPRITE_SIZE, TEST_Y, PATTERN(SLOT_EXPLOSION), COLOUR_RED);
    }
    sprites_add(TEST_X, TEST_Y, PATTERN(SLOT_BULLETS), COLOUR_WHITE);
    sprites_add(2 * TEST_X, TEST_Y, PATTERN(SLOT_SHIP), COLOUR_WHITE);
    sprites_end();
    sprites_present();
}

static void a_fifth_sprite_on_a_line_counts_as_hidden(void **state) {
    (void)state;
    show_behind(2);
    ship_pixels ship = fairness_of_ship(&machine_vdp);
    assert_true(ship.whole > 0 && ship.seen == ship.whole && !ship.dropped);
    show_behind(3);
    assert_int_equal(fairness_of_ship(&machine_vdp).dropped, ship.whole);
    assert_true(fairness_of_sprite_bullet(&machine_vdp, TEST_X, TEST_Y) >= LEAST_BULLET_PIXELS);
    show_behind(4);
    assert_int_equal(fairness_of_sprite_bullet(&machine_vdp, TEST_X, TEST_Y), 0);
}

static void a_tile_bullet_under_the_bare_ship_counts_as_hidden(void **state) {
    (void)state;
    machine_power_on(&(game_setup_state){.start = START_STORM});
    machine_tick(0);
    memset(&machine_vdp.vram[VRAM_NAMES], FIELD_QUARTERS, (size_t)SCREEN_ROWS * SCREEN_COLUMNS);
    assert_true(fairness_of_tile_bullet(&machine_vdp, TEST_X / 2, TEST_Y) >= LEAST_BULLET_PIXELS);
    assert_true(fairness_of_tile_bullet(&machine_vdp, SHIP_START_X, SHIP_START_Y) <
                LEAST_BULLET_PIXELS);
}

static double flashes_of(int period, int lines) {
    static flash_meter meter;
    static vdp_picture picture;
    double flashes = 0;
    meter = (flash_meter){0};
    for (int frame = 0; frame < 2 * FLASH_FRAMES_A_SECOND; frame++) {
        memset(&picture, COLOUR_BLACK, sizeof picture);
        memset(&picture, COLOUR_WHITE, frame % period ? 0 : (size_t)lines * VDP_WIDTH);
        flashes = flashes_watch(&meter, &picture);
    }
    return flashes;
}

static void flashes_are_counted_if_they_fill_a_quarter_of_the_picture(void **state) {
    (void)state;
    assert_true(flashes_of(20, VDP_HEIGHT) == 3);
    assert_true(flashes_of(15, VDP_HEIGHT / 4) == 4);
    assert_true(flashes_of(2, VDP_HEIGHT / 4 - FLASH_TILE) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fifth_sprite_on_a_line_counts_as_hidden),
        cmocka_unit_test(a_tile_bullet_under_the_bare_ship_counts_as_hidden),
        cmocka_unit_test(flashes_are_counted_if_they_fill_a_quarter_of_the_picture),
        cmocka_unit_test(the_replays_are_fair_and_do_not_flash),
        cmocka_unit_test(the_title_and_its_demo_are_fair_and_do_not_flash),
        cmocka_unit_test(reckless_flights_are_fair_and_do_not_flash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
