/* Plays compiled scenery into the software VDP and compares every tick with the map's picture. */
#include "engine/host/asset_image.h"
#include "engine/tools/assets/scenery/scenery.h"
#include "engine/tools/assets/scenery/strips.h"
#include "engine/tools/assets/scenery/tiled.h"
#include "game/play/stage_format.h"
#include "game/stages.h"
#include "tests/assets/scroll_rig.h"
#include "tests/unit.h"

#include <string.h>

enum {
    TICKS_A_PICTURE = 3,
    LATE_START_LINES = 37 * TILE_SIDE,
    STATUS_LINES = 8
};

static void assert_showing(const image *map, int line) {
    static vdp_picture screen;
    vdp_render(&rig_vdp, VDP_FOUR_SPRITES_A_LINE, &screen);
    const uint8_t *top = &map->pixels[(map->height - SCREEN_HEIGHT - line) * SCREEN_WIDTH];
    if (memcmp(screen.pixels[STATUS_LINES], top + STATUS_LINES * SCREEN_WIDTH,
               (SCREEN_HEIGHT - STATUS_LINES) * SCREEN_WIDTH) != 0) {
        fail_msg("the picture is wrong after %d lines", line);
    }
}

static bool belongs_to_scenery(int address) {
    int name = (address - VRAM_NAMES) % VRAM_SECOND_TABLE;
    if (address >= VRAM_NAMES && address < VRAM_COLOURS) {
        return name >= SCREEN_COLUMNS && name < SCREEN_COLUMNS * SCREEN_ROWS;
    }
    return address < VRAM_SPRITE_PATTERNS && address % VRAM_THIRD < STATUS_FIRST_TILE * TILE_BYTES;
}

/* A map, and its speeds: ticks and lines are counted here from the legs' definition alone. */
typedef struct {
    const image *map;
    const route_leg *legs;
    size_t leg_count;
    asset_handle scenery;
} journey;

static const route_leg steady = {.stride = 1};

static const route_leg *leg_at(const journey *trip, int line) {
    const route_leg *leg = &trip->legs[trip->leg_count - 1];
    while (leg->line > line) {
        leg--;
    }
    return leg;
}

static int ticks_to_next_picture(const journey *trip, int line) {
    const route_leg *leg = leg_at(trip, line);
    return (leg->line == line ? leg->halt_ticks : 0) + leg->rest_ticks + TICKS_A_PICTURE;
}

/* Every eleventh frame is a pause, which so falls on each of the three ticks of a picture. */
static void play_tick(const journey *trip, int line, int moved) {
    static int frames;
    if (++frames % 11 == 0) {
        scroll_present();
    }
    scroll_tick();
    assert_int_equal(scroll.line, line);
    assert_int_equal(scroll.moved, moved);
    scroll_present();
    assert_showing(trip->map, line);
}

/* Leaves VRAM as tile bullets may: junk, but for a flat tile 0 that fills name table 0. */
static void borrow_the_screen(const journey *trip, int line) {
    uint8_t sky = image_at(trip->map, 0, trip->map->height - 1 - line);
    for (int address = 0; address < VRAM_SIZE; address++) {
        if (belongs_to_scenery(address)) {
            rig_vdp.vram[address] = (uint8_t)(address * 37 + 11);
        }
    }
    for (int third = 0; third < SCREEN_THIRDS; third++) {
        memset(&rig_vdp.vram[VRAM_COLOURS + third * VRAM_THIRD], sky << 4 | sky, TILE_BYTES);
    }
    memset(&rig_vdp.vram[VRAM_NAMES + SCREEN_COLUMNS], 0, (SCREEN_ROWS - 1) * SCREEN_COLUMNS);
    video_show_names(0);
}

static void play(const journey *trip, int line, int last_line) {
    assert_showing(trip->map, line);
    while (line < last_line) {
        const route_leg *leg = leg_at(trip, line);
        assert_int_equal(scroll.stopped, leg->line == line && leg->stops);
        if (scroll.stopped) {
            play_tick(trip, line, 0);
            borrow_the_screen(trip, line);
            for (scroll_resume(); scroll.reloads;) {
                play_tick(trip, line, 0);
            }
        }
        for (int tick = 1; tick < ticks_to_next_picture(trip, line); tick++) {
            play_tick(trip, line, 0);
        }
        line += leg->stride;
        play_tick(trip, line, leg->stride);
    }
}

static void start_late(const journey *trip, const uint8_t *assets, int line) {
    int tick = 0;
    for (int passed = 0; passed < line; passed += leg_at(trip, passed)->stride) {
        tick += ticks_to_next_picture(trip, passed);
    }
    rig_start(assets);
    assert_int_equal(scroll_load(trip->scenery, (uint16_t)line), tick);
    play(trip, line, MIN(line + 2 * TILE_SIDE, trip->map->height - SCREEN_HEIGHT));
}

static bool compile_and_travel(journey *trip, GError **error) {
    int last_line = trip->map->height - SCREEN_HEIGHT;
    g_autoptr(asset_pack) pack = pack_new();
    g_autoptr(route) way = route_new(trip->legs, trip->leg_count, last_line);
    if (!scenery_compile_route(pack, trip->map, way, "m.tmj", &trip->scenery, error)) {
        return false;
    }
    g_autoptr(GBytes) banks = pack_image(pack, NULL);
    rig_start(g_bytes_get_data(banks, NULL));
    vdp_chip before = rig_vdp;
    assert_int_equal(scroll_load(trip->scenery, 0), 0);
    play(trip, 0, last_line);
    for (int tick = 0; tick < 2 * TICKS_A_PICTURE; tick++) {
        assert_true(scroll.stopped && scroll.leg.is_last);
        play_tick(trip, last_line, 0);
    }
    for (int address = 0; address < VRAM_SIZE; address++) {
        assert_true(belongs_to_scenery(address) || rig_vdp.vram[address] == before.vram[address]);
    }
    for (int line = last_line; line > 0; line -= LATE_START_LINES) {
        start_late(trip, g_bytes_get_data(banks, NULL), line);
    }
    for (size_t i = 0; i < trip->leg_count; i++) {
        start_late(trip, g_bytes_get_data(banks, NULL), trip->legs[i].line);
    }
    return true;
}

static bool compile_and_play(const image *map, GError **error) {
    return compile_and_travel(&(journey){.map = map, .legs = &steady, .leg_count = 1}, error);
}

/* Columns of noise, each repeating every `period` lines. Only `kinds` of them differ. */
static image *noise_map(int height, int kinds, int period, uint32_t seed) {
    image *map = image_new(SCREEN_WIDTH, height);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (int y = 0; y < height; y++) {
        uint8_t *row = &map->pixels[y * SCREEN_WIDTH];
        int colours[2] = {0};
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            if (x % TILE_SIDE == 0) {
                colours[0] = g_rand_int_range(random, COLOUR_BLACK, COLOUR_WHITE + 1);
                colours[1] = g_rand_int_range(random, COLOUR_BLACK, COLOUR_WHITE + 1);
            }
            row[x] = y >= period              ? row[x - period * SCREEN_WIDTH]
                     : x >= kinds * TILE_SIDE ? row[x - kinds * TILE_SIDE]
                                              : (uint8_t)colours[g_rand_boolean(random)];
        }
    }
    return map;
}

/* The speeds that the stage's waves gave its map. */
static GArray *legs_of_stage(uint8_t index) {
    GArray *legs = g_array_new(FALSE, FALSE, sizeof(route_leg));
    rig_start(asset_image);
    asset_handle waves = stages_select(index)->waves;
    const stage_header *header = (const void *)asset_map(*(const asset_handle *)asset_map(waves));
    for (scroll_load(header->scenery, 0); !scroll.leg.is_last; scroll_begin_leg()) {
        const scroll_leg *made = &scroll.leg;
        route_leg leg = {made->first_line, made->halt_ticks, made->stride, made->rest_ticks,
                         made->stops};
        g_array_append_val(legs, leg);
    }
    return legs;
}

static void every_stage_shows_its_map_on_every_tick(void **state) {
    (void)state;
    static const char *const stages[] = {"coast", "array", "mirror", "orbit", "core"};
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++) {
        g_autofree char *path = g_strdup_printf("%s/data/scenery/%s.tmj", SOURCE_DIR, stages[i]);
        g_autoptr(image) map = tiled_load(NULL, path, NULL);
        g_autoptr(GArray) legs = legs_of_stage((uint8_t)i);
        assert_non_null(map);
        journey trip = {.map = map, .legs = (const void *)legs->data, .leg_count = legs->len};
        assert_true(compile_and_travel(&trip, NULL));
    }
}

static void every_speed_shows_the_map_on_every_tick(void **state) {
    (void)state;
    static const route_leg legs[] = {
        {.line = 0, .stride = 8, .halt_ticks = 5},
        {.line = 96, .stride = 1, .rest_ticks = 3},
        {.line = 120, .stride = 2},
        {.line = 136, .stride = 4},
        {.line = 160, .stride = 8},
        {.line = 480, .stride = 1, .halt_ticks = 20},
        {.line = 640, .stride = 4, .stops = true},
        {.line = 800, .stride = 8},
    };
    g_autoptr(image) map = noise_map(1200, 3, 1200, 7);
    memset(&map->pixels[(1200 - 640 - SCREEN_HEIGHT) * SCREEN_WIDTH], COLOUR_DARK_BLUE,
           SCREEN_HEIGHT * SCREEN_WIDTH);
    journey trip = {.map = map, .legs = legs, .leg_count = G_N_ELEMENTS(legs)};
    assert_true(compile_and_travel(&trip, NULL));
}

static void a_random_route_is_refused_or_exact(void **state) {
    (void)state;
    enum {
        ROUTES = 12,
        LEGS = 6
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int played = 0;
    for (int i = 0; i < ROUTES; i++) {
        route_leg legs[LEGS];
        for (int leg = 0, line = 0; leg < LEGS; leg++) {
            legs[leg] =
                (route_leg){.line = line, .stride = (uint8_t)(1 << g_rand_int_range(random, 0, 4))};
            line += g_rand_int_range(random, 1, 10) * TILE_SIDE;
        }
        int period = 9 + i * 4;
        g_autoptr(image) map = noise_map(640, (200 + i % 4 * 25) / period, period, (uint32_t)i);
        played += compile_and_travel(&(journey){.map = map, .legs = legs, .leg_count = LEGS}, NULL);
    }
    assert_in_range(played, 1, ROUTES - 1);
}

static void maps_of_the_least_and_the_greatest_height_play(void **state) {
    (void)state;
    g_autoptr(image) still = noise_map(SCREEN_HEIGHT, 28, 8, 1);
    assert_true(compile_and_play(still, NULL));
    g_autoptr(image) tall = noise_map(TILED_HEIGHT_LIMIT, 3, TILED_HEIGHT_LIMIT, 2);
    assert_true(compile_and_play(tall, NULL));
}

static void more_blocks_than_slots_play_by_sharing(void **state) {
    (void)state;
    g_autoptr(image) repeating = noise_map(512, 29, 8, 3); /* 232 blocks, always */
    assert_true(compile_and_play(repeating, NULL));
    g_autoptr(image) fresh = noise_map(512, 4, 512, 4); /* 256, and none comes back */
    assert_true(compile_and_play(fresh, NULL));
}

static void a_map_near_the_limit_is_refused_or_exact(void **state) {
    (void)state;
    enum {
        MAPS = 24
    };
    int played = 0;
    for (int i = 0; i < MAPS; i++) {
        int period = 9 + i * 2;
        g_autoptr(image) map = noise_map(320, (240 + i % 4 * 30) / period, period, (uint32_t)i);
        played += compile_and_play(map, NULL);
    }
    assert_in_range(played, 1, MAPS - 1);
}

static void too_much_detail_is_refused_with_its_rows(void **state) {
    (void)state;
    g_autoptr(image) map = noise_map(800, 32, 800, 5);
    memset(&map->pixels[400 * SCREEN_WIDTH], COLOUR_BLACK, 400 * SCREEN_WIDTH);
    g_autoptr(GError) error = NULL;
    assert_false(compile_and_play(map, &error));
    /* The detail ends with row 49. */
    assert_true(g_regex_match_simple("^m.tmj: too much detail to scroll in rows 4[6-9] to 5[0-8] ",
                                     error->message, 0, 0));
}

static void a_colour_clash_is_refused_with_its_place(void **state) {
    (void)state;
    g_autoptr(image) map = noise_map(SCREEN_HEIGHT, 1, 1, 6);
    memcpy(&map->pixels[16 * SCREEN_WIDTH + 40], (uint8_t[]){1, 2, 3}, 3);
    g_autoptr(GError) error = NULL;
    assert_false(compile_and_play(map, &error));
    assert_true(g_str_has_prefix(error->message, "m.tmj: three colours in one 8x1 row at 40,16"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_shows_its_map_on_every_tick),
        cmocka_unit_test(every_speed_shows_the_map_on_every_tick),
        cmocka_unit_test(a_random_route_is_refused_or_exact),
        cmocka_unit_test(maps_of_the_least_and_the_greatest_height_play),
        cmocka_unit_test(more_blocks_than_slots_play_by_sharing),
        cmocka_unit_test(a_map_near_the_limit_is_refused_or_exact),
        cmocka_unit_test(too_much_detail_is_refused_with_its_rows),
        cmocka_unit_test(a_colour_clash_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
