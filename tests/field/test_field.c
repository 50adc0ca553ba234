/* The field as a player meets it: what VRAM shows, against the geometry that was ordered. */
#include "tests/field/rig.h"

#include "engine/core/field/cycles.h"
#include "engine/host/machine.h"

#include <math.h>
#include <string.h>

#define PLENTY 60000U

enum {
    RING = 32,
    CENTRE_X = 128,
    CENTRE_Y = 96,
    LITTLE = 9000, /* cycles: an order for a ring then takes several ticks */
    MOST_ERROR = 4
};

typedef struct {
    double x;
    double y;
} place;

static uint16_t work_cycles;

static void tick(void) {
    field_tick(PLENTY);
    field.room = UINT16_MAX;
    field_work(work_cycles);
    field_present();
}

static void run(int ticks) {
    for (; ticks; ticks--) {
        tick();
    }
}

/* Up to the end of a picture. */
static void settle(void) {
    while (field_has_work() || field.half_built) {
        tick();
    }
}

static void open_field(int sky_number) {
    work_cycles = PLENTY;
    rig_open(sky_number);
    settle();
}

static uint8_t tile_at(int x, int y) {
    return machine_vdp.vram[VRAM_NAMES + y / 8 * SCREEN_COLUMNS + x / 8];
}

static bool shows_danger(int x, int y) {
    return x >= 0 && x < SCREEN_WIDTH && y >= 8 && y < SCREEN_HEIGHT &&
           tile_at(x, y) < FIELD_WARNING_TILES && tile_at(x, y) >> (y / 4 % 2 * 2 + x / 4 % 2) & 1;
}

static int count_dangers(void) {
    int count = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y += FIELD_QUARTER) {
        for (int x = 0; x < SCREEN_WIDTH; x += FIELD_QUARTER) {
            count += shows_danger(x, y);
        }
    }
    return count;
}

/* From the middle of a drawn quarter, on both axes. */
static bool is_drawn_within(place wanted, double pixels) {
    for (int y = 2; y < SCREEN_HEIGHT; y += FIELD_QUARTER) {
        for (int x = 2; fabs(y - wanted.y) <= pixels && x < SCREEN_WIDTH; x += FIELD_QUARTER) {
            if (fabs(x - wanted.x) <= pixels && shows_danger(x, y)) {
                return true;
            }
        }
    }
    return false;
}

static place onward(place from, double direction, double pixels) {
    double radians = direction * G_PI / 128;
    return (place){from.x + pixels * cos(radians), from.y + pixels * sin(radians)};
}

static const place centre = {CENTRE_X + 0.5, CENTRE_Y + 0.5};

static volley_order *order(uint8_t kind, uint8_t speed) {
    volley_order *queued = volley_queue();
    queued->kind = kind;
    queued->volley = 1;
    queued->method = AIM_RADAR_FINE;
    queued->speed = speed;
    queued->x = CENTRE_X;
    queued->y = CENTRE_Y;
    return queued;
}

static volley_order *order_ring(int count, uint8_t speed) {
    volley_order *ring = order(VOLLEY_FIRE, speed);
    ring->count = (uint8_t)count;
    ring->spacing = (uint16_t)(65536 / count);
    return ring;
}

/* A standing ring of this radius. */
static void make_ring(int radius) {
    open_field(RIG_FLAT);
    order_ring(RING, AIM_PIXEL);
    field_work(PLENTY);
    run(radius);
    order(VOLLEY_STEER, 0)->sets = VOLLEY_SETS_SPEED;
    field_work(PLENTY);
}

/* A picture is made for the first of its two ticks, so it is the second that errs most. The 0.05
 * is the rounding of velocities. */
static void a_bullet_is_drawn_within_4_pixels_of_its_place_on_every_tick(void **state) {
    (void)state;
    for (uint8_t speed = 5; speed <= (uint8_t)FIELD_SPEED_LIMIT; speed += 9) {
        open_field(RIG_STARS);
        order_ring(RING, speed);
        field_work(PLENTY);
        tick();
        for (int age = 2; age * speed < 80 * AIM_PIXEL; age++) {
            tick();
            for (int i = 0; i < RING; i++) {
                place wanted = onward(centre, i * 256.0 / RING, age * speed / 16.0);
                assert_true(is_drawn_within(wanted, MOST_ERROR + 0.05));
            }
            assert_in_range(count_dangers(), 1, RING);
        }
    }
}

static void a_ring_that_is_fired_over_several_ticks_is_round(void **state) {
    (void)state;
    open_field(RIG_FLAT);
    order_ring(RING, FIELD_SPEED_LIMIT);
    work_cycles = LITTLE;
    field_work(LITTLE);
    assert_in_range(field_count(), 1, RING / 2);
    run(40);
    for (int i = 0; i < RING; i++) {
        assert_true(is_drawn_within(onward(centre, i * 256.0 / RING, 80), 2.1));
    }
}

static void a_ring_stops_turns_and_changes_speed(void **state) {
    (void)state;
    make_ring(40);
    run(50);
    order(VOLLEY_STEER, 8)->direction = AIM_DOWN << 8;
    field_work(PLENTY);
    run(20);
    order(VOLLEY_STEER, 16);
    field_work(PLENTY);
    run(20);
    assert_int_equal(count_dangers(), RING);
    for (int i = 0; i < RING; i++) {
        double direction = i * 256.0 / RING;
        place turned = onward(onward(centre, direction, 40), direction + AIM_DOWN, 10 + 30);
        assert_true(is_drawn_within(turned, 2.1));
    }
}

static void a_ring_aims_again_from_where_each_bullet_is(void **state) {
    (void)state;
    static const uint8_t methods[] = {AIM_RADAR_EXACT, AIM_LOGTABLE, AIM_ATAN2, AIM_RATIO_FINE};
    for (size_t m = 0; m < sizeof methods; m++) {
        make_ring(60);
        field.target_x = 100;
        field.target_y = 120;
        order(VOLLEY_AIM, 0)->method = methods[m];
        settle();
        order(VOLLEY_STEER, 8);
        settle();
        assert_int_equal(field_count(), RING);
        double nearest[RING] = {0};
        for (int age = 0; age < 200; age++, tick()) {
            for (int i = 0; i < RING && field_count() == RING; i++) {
                const aim_mover *one = &field_pools[0].movers[i];
                double miss = hypot(one->x / 256.0 - 100.5, one->y / 256.0 - 120.5);
                nearest[i] = age ? MIN(nearest[i], miss) : miss;
            }
        }
        for (int i = 0; i < RING; i++) {
            assert_true(nearest[i] < 3);
        }
    }
}

static void a_ring_splits_into_the_other_look(void **state) {
    (void)state;
    make_ring(50);
    volley_order *split = order(VOLLEY_SPLIT, 0);
    split->count = 2;
    split->direction = AIM_UP << 8;
    split->spacing = AIM_LEFT << 8;
    split->child = 2;
    split->child_look = 1;
    work_cycles = LITTLE;
    settle();
    volley_order *go = order(VOLLEY_STEER, AIM_PIXEL);
    go->volley = 2;
    go->look = 1;
    work_cycles = PLENTY;
    field_work(UINT16_MAX);
    run(24);
    assert_int_equal(field_pool_count(0), 0);
    assert_int_equal(field_pool_count(1), 2 * RING);
    for (int i = 0; i < 2 * RING; i++) {
        int parent = i / 2 * 256 / RING;
        place child = onward(onward(centre, parent, 50), parent + (i % 2 ? 64 : -64), 24);
        assert_true(is_drawn_within(child, 3));
    }
}

/* Bullets change slots as others leave, while an order is half done. */
static void a_slow_order_reaches_each_bullet_once(void **state) {
    (void)state;
    open_field(RIG_FLAT);
    volley_order *leavers = order_ring(60, FIELD_SPEED_LIMIT);
    leavers->volley = 0;
    leavers->y = 12;
    order_ring(60, 2);
    field_work(UINT16_MAX);
    order(VOLLEY_STEER, 3);
    work_cycles = LITTLE;
    settle();
    assert_in_range(field_count(), 60, 110);
    int steered = 0;
    for (int slot = 0; slot < field_pools[0].count; slot++) {
        steered += field_pools[0].speeds[slot] == 2 + 3;
    }
    assert_int_equal(steered, 60);
}

static void bullets_leave_by_every_edge_and_never_come_back(void **state) {
    (void)state;
    open_field(RIG_FLAT);
    order_ring(128, FIELD_SPEED_LIMIT);
    run(90);
    assert_int_equal(count_dangers(), 0);
    run(40);
    assert_int_equal(field_pools[0].count, 0);
}

static void too_little_room_drops_a_whole_order_and_counts_it(void **state) {
    (void)state;
    open_field(RIG_FLAT);
    order_ring(150, AIM_PIXEL);
    field.room = 100;
    field_work(PLENTY);
    assert_int_equal(field_count(), 0);
    assert_int_equal(field.refusals, 1);
    assert_false(field_has_work());
}

static uint8_t wander(GRand *chance, uint8_t from, int least, int most) {
    int next = from + g_rand_int_range(chance, -2, 3);
    return (uint8_t)CLAMP(next, least, most);
}

/* Also when pictures are late. A crossing is a hit on a quarter that was drawn a frame ago, or
 * beside the path of a diagonal step. */
static void whatever_is_drawn_kills_and_nothing_else_does(void **state) {
    (void)state;
    g_autoptr(GRand) chance = g_rand_new_with_seed(2);
    int hits = 0;
    open_field(RIG_WAVES);
    for (int i = 0; i < 20000; i++) {
        uint8_t last_x = field.target_x;
        bool is_pressed = i % 1000 > 700;
        uint8_t x = field.target_x = wander(chance, field.target_x, 8, 247);
        uint8_t y = field.target_y = wander(chance, field.target_y, 20, 183);
        bool was_drawn = shows_danger(x, y);
        field_tick(is_pressed ? (uint16_t)g_rand_int_range(chance, FIELD_LEAST_TICK, 40000)
                              : PLENTY);
        field_present();
        if (field.touch == FIELD_BULLET) {
            assert_true(shows_danger(x, y) || was_drawn || shows_danger(last_x, y));
            hits++;
        } else {
            assert_true(field.is_late || !shows_danger(x, y));
        }
        field.room = UINT16_MAX;
        if (i % 8 == 0) {
            rig_order(chance, i % 64 ? VOLLEY_FIRE : VOLLEY_STEER);
        }
        if (i % 50 == 0) {
            rig_laser(chance);
        }
        if (i % 997 == 0) {
            field_clear();
        }
        field_work(PLENTY);
    }
    assert_true(hits > 300);
}

static void the_target_cannot_pass_through_a_bullet_head_on(void **state) {
    (void)state;
    for (int trial = 0; trial < 3 * 8 * FIELD_SPEED_LIMIT; trial++) {
        uint8_t speed = (uint8_t)(1 + trial / 24);
        uint8_t pace = (uint8_t)(1 + trial / 8 % 3);
        open_field(RIG_FLAT);
        order_ring(1, speed)->direction = AIM_DOWN << 8;
        field.target_x = CENTRE_X;
        field.target_y = (uint8_t)(150 + trial % 8);
        bool hit = false;
        for (; field.target_y > 60 && !hit; field.target_y -= pace) {
            tick();
            hit = field.touch == FIELD_BULLET;
        }
        if (!hit) {
            fail_msg("speed %d passed a target at %d pixels a tick", speed, pace);
        }
    }
}

static void the_two_looks_differ_in_shape_and_colour_over_the_grid_too(void **state) {
    (void)state;
    open_field(RIG_FLAT);
    field.grid = FIELD_GRID_TILE;
    order_ring(1, 0);
    volley_order *second = order_ring(1, 0);
    second->look = 1;
    second->x += 16;
    run(4);
    const uint8_t *one = &machine_vdp.vram[tile_at(CENTRE_X, CENTRE_Y) * TILE_BYTES];
    const uint8_t *other = &machine_vdp.vram[tile_at(CENTRE_X + 16, CENTRE_Y) * TILE_BYTES];
    assert_memory_equal(one, "\x60\xF0\xF0\x60\0\0\0\0", TILE_BYTES);
    assert_memory_equal(other, "\xF0\x90\x90\xF0\0\0\0\0", TILE_BYTES);
    assert_int_equal(one[VRAM_COLOURS], COLOUR_WHITE << 4 | COLOUR_BLACK);
    assert_int_equal(other[VRAM_COLOURS], COLOUR_LIGHT_RED << 4 | COLOUR_BLACK);
    assert_int_equal(tile_at(CENTRE_X + 32, CENTRE_Y), FIELD_GRID_TILE);
}

static void a_laser_warns_and_then_burns_along_its_line_at_any_angle(void **state) {
    (void)state;
    for (int direction = 0; direction < 256; direction += 4) {
        open_field(RIG_STARS);
        place target = onward(centre, direction, 60);
        field.target_x = (uint8_t)target.x;
        field.target_y = (uint8_t)target.y;
        laser beam = {CENTRE_X, CENTRE_Y, (uint8_t)direction, .warning = 1, .burning = 10};
        assert_int_equal(laser_start(&beam), 0);
        tick();
        for (int age = 0; age < LASER_LEAST_WARNING; age++) {
            tick();
            assert_int_equal(field.touch, FIELD_NOTHING);
            assert_int_equal(count_dangers(), 0);
            assert_in_range(tile_at(field.target_x, field.target_y), FIELD_WARNING_TILES,
                            FIELD_SKY_TILES - 1);
        }
        for (int age = 0; age < 10; age++) {
            tick();
            assert_int_equal(field.touch, FIELD_BULLET);
        }
        for (int pixels = 4; pixels < 84; pixels++) {
            assert_true(is_drawn_within(onward(centre, direction, pixels), MOST_ERROR));
        }
        assert_false(is_drawn_within(onward(centre, direction + 128, 16), MOST_ERROR));
        tick();
        assert_int_equal(count_dangers(), 0);
    }
}

static void a_sweeping_beam_meets_a_target_that_stands_in_its_way(void **state) {
    (void)state;
    for (uint8_t y = 60; y < 170; y += 3) {
        open_field(RIG_FLAT);
        field.target_y = y;
        laser beam = {CENTRE_X, 24, AIM_DOWN - 16, LASER_SWEEP_LIMIT, .burning = 64};
        assert_int_equal(laser_start(&beam), 0);
        int hits = 0;
        while (lasers.lines) {
            tick();
            hits += field.touch == FIELD_BULLET;
        }
        assert_int_not_equal(hits, 0);
    }
}

static void a_laser_keeps_within_the_time_that_is_kept_for_it(void **state) {
    (void)state;
    g_autoptr(GRand) chance = g_rand_new_with_seed(4);
    open_field(RIG_FLAT);
    for (int i = 0; i < 30000; i++) {
        field.room = UINT16_MAX;
        rig_laser(chance);
        assert_int_not_equal(lasers.lines, 0);
        while (lasers.lines) {
            uint16_t kept = lasers.most_cycles + CYCLES_END_LASER;
            uint16_t taken = lasers_draw();
            assert_in_range(taken, 1, lasers.lines ? lasers.most_cycles : kept);
        }
    }
}

static void a_short_laser_leaves_more_time_for_bullets(void **state) {
    (void)state;
    open_field(RIG_FLAT);
    laser beam = {CENTRE_X, CENTRE_Y, AIM_DOWN - 16, LASER_SWEEP_LIMIT, .burning = 64};
    laser_start(&beam);
    beam.direction = AIM_DOWN / 2;
    beam.y = 12;
    laser_start(&beam);
    assert_true(lasers.each_cycles[1] - lasers.each_cycles[0] > 30 * CYCLES_STEP_BULLET);
}

static void every_sky_moves_and_is_harmless(void **state) {
    (void)state;
    for (int number = RIG_STARS; number < RIG_SKIES; number++) {
        uint8_t before[FIELD_CELLS];
        open_field(number);
        for (int second = 0; second < 4; second++) {
            memcpy(before, &machine_vdp.vram[VRAM_NAMES], sizeof before);
            run(14);
            assert_memory_not_equal(before, &machine_vdp.vram[VRAM_NAMES], sizeof before);
            assert_int_equal(count_dangers(), 0);
        }
    }
}

static void assert_cover_is_shown(int shape) {
    for (int cell = SCREEN_COLUMNS; cell < FIELD_CELLS; cell++) {
        int column = cell % SCREEN_COLUMNS - cover.column;
        int row = cell / SCREEN_COLUMNS - cover.row;
        bool inside = column >= 0 && column < cover.columns && row >= 0 && row < cover.rows;
        int drawn = inside ? rig_cover_cell(shape, cover.frame, column, row) : 0;
        int tile = machine_vdp.vram[VRAM_NAMES + cell];
        if ((tile < cover.first_tile ? 0 : 1 + tile - cover.first_tile) != drawn) {
            fail_msg("cover %d, frame %d: tile %d at %d, %d", shape, cover.frame, tile, column,
                     row);
        }
    }
}

static int count_visible_tiles(void) {
    int count = 0;
    for (int tile = cover.first_tile; tile < FIELD_TILES_END; tile++) {
        count +=
            machine_vdp.vram[VRAM_COLOURS + 2 * VRAM_THIRD + tile * TILE_BYTES] >> 4 == COLOUR_GREY;
    }
    return count;
}

static void a_cover_dissolves_in_and_harms_only_where_and_when_it_is_solid(void **state) {
    (void)state;
    g_autoptr(GRand) chance = g_rand_new_with_seed(3);
    for (int shape = 0; shape < RIG_COVERS; shape++) {
        open_field(RIG_STARS);
        cover_load(rig_covers[shape]);
        settle();
        field.target_x = (uint8_t)(cover.column * 8 + 9);
        field.target_y = 12;
        cover_appear();
        for (int visible = 0; cover.step != COVER_SOLID; visible = count_visible_tiles()) {
            tick();
            assert_in_range(count_visible_tiles() - visible, 1, 3);
            assert_int_equal(field.touch, FIELD_NOTHING);
        }
        assert_int_equal(count_visible_tiles(), RIG_COVER_TILES);
        for (int i = 0; i < 300; i++) {
            settle();
            cover.frame = (uint8_t)g_rand_int_range(chance, 0, RIG_FRAMES);
            cover.column = (uint8_t)g_rand_int_range(chance, 0, SCREEN_COLUMNS - cover.columns + 1);
            cover.row = (uint8_t)g_rand_int_range(chance, 1, SCREEN_ROWS - cover.rows + 1);
            field.target_x = (uint8_t)g_rand_int_range(chance, 8, 248);
            field.target_y = (uint8_t)g_rand_int_range(chance, 20, 184);
            if (field_count() > 3 * RING) { /* or a picture could be late */
                field_clear();
            }
            rig_order(chance, VOLLEY_FIRE);
            run(FIELD_PICTURE_TICKS * (1 + i % 2));
            assert_cover_is_shown(shape);
            assert_int_equal(field.touch == FIELD_COVER,
                             tile_at(field.target_x, field.target_y) >= cover.first_tile);
        }
        cover_vanish();
        settle();
        assert_int_equal(count_visible_tiles(), 0);
    }
}

/* The scenery's tiles are on screen until the first picture, and may be loaded after the last. */
static void the_field_opens_and_closes_through_one_flat_tile(void **state) {
    (void)state;
    static const uint8_t nothing[FIELD_CELLS];
    for (int ticks_open = 40; ticks_open < 42; ticks_open++) {
        memset(machine_vdp.vram, UINT8_MAX, sizeof machine_vdp.vram);
        rig_open(RIG_WAVES);
        cover_load(rig_covers[RIG_SLAB]);
        cover_appear();
        run(2);
        assert_memory_equal(&machine_vdp.vram[VRAM_NAMES + SCREEN_COLUMNS], nothing,
                            FIELD_CELLS - SCREEN_COLUMNS);
        assert_int_equal(machine_vdp.vram[TILE_BYTES], UINT8_MAX);
        order_ring(RING, 4);
        run(ticks_open);
        field_close();
        run(3);
        assert_false(field.shown);
        assert_memory_equal(&machine_vdp.vram[VRAM_NAMES + SCREEN_COLUMNS], nothing,
                            FIELD_CELLS - SCREEN_COLUMNS);
        assert_int_equal(machine_vdp.vram[VRAM_COLOURS], COLOUR_DARK_BLUE << 4 | COLOUR_DARK_BLUE);
    }
}

static int load(void **state) {
    (void)state;
    return !rig_load();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bullet_is_drawn_within_4_pixels_of_its_place_on_every_tick),
        cmocka_unit_test(a_ring_that_is_fired_over_several_ticks_is_round),
        cmocka_unit_test(a_ring_stops_turns_and_changes_speed),
        cmocka_unit_test(a_ring_aims_again_from_where_each_bullet_is),
        cmocka_unit_test(a_ring_splits_into_the_other_look),
        cmocka_unit_test(a_slow_order_reaches_each_bullet_once),
        cmocka_unit_test(bullets_leave_by_every_edge_and_never_come_back),
        cmocka_unit_test(too_little_room_drops_a_whole_order_and_counts_it),
        cmocka_unit_test(whatever_is_drawn_kills_and_nothing_else_does),
        cmocka_unit_test(the_target_cannot_pass_through_a_bullet_head_on),
        cmocka_unit_test(the_two_looks_differ_in_shape_and_colour_over_the_grid_too),
        cmocka_unit_test(a_laser_warns_and_then_burns_along_its_line_at_any_angle),
        cmocka_unit_test(a_sweeping_beam_meets_a_target_that_stands_in_its_way),
        cmocka_unit_test(a_laser_keeps_within_the_time_that_is_kept_for_it),
        cmocka_unit_test(a_short_laser_leaves_more_time_for_bullets),
        cmocka_unit_test(every_sky_moves_and_is_harmless),
        cmocka_unit_test(a_cover_dissolves_in_and_harms_only_where_and_when_it_is_solid),
        cmocka_unit_test(the_field_opens_and_closes_through_one_flat_tile),
    };
    return cmocka_run_group_tests(tests, load, NULL);
}
