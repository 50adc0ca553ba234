/* Plays compiled scenery into the software VDP and compares every tick with the map's picture. */
#include "engine/tools/assets/scenery/scenery.h"
#include "engine/tools/assets/scenery/strips.h"
#include "engine/tools/assets/scenery/tiled.h"
#include "tests/assets/scroll_rig.h"
#include "tests/unit.h"

#include <string.h>

enum {
    TICKS_A_LINE = 3,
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
    int name = (address - VRAM_NAMES) % VRAM_SECOND_PAGE;
    if (address >= VRAM_NAMES && address < VRAM_COLOURS) {
        return name >= SCREEN_COLUMNS && name < SCREEN_COLUMNS * SCREEN_ROWS;
    }
    return address < VRAM_SPRITE_PATTERNS && address % VRAM_THIRD < STATUS_FIRST_TILE * TILE_BYTES;
}

/* Every eleventh frame is a pause, which so falls on each of the three ticks of a line. */
static void play_to_the_top(const image *map) {
    int last_line = map->height - SCREEN_HEIGHT;
    for (int tick = 1; tick <= (last_line + 2) * TICKS_A_LINE; tick++) {
        if (tick % 11 == 0) {
            scroll_present();
        }
        scroll_tick();
        int line = MIN(tick / TICKS_A_LINE, last_line);
        assert_int_equal(scroll.line, line);
        assert_int_equal(scroll.moved, tick == line * TICKS_A_LINE);
        assert_int_equal(scroll.ended, line == last_line);
        scroll_present();
        assert_showing(map, line);
    }
}

static bool compile_and_play(const image *map, GError **error) {
    g_autoptr(asset_pack) pack = pack_new();
    asset_handle handle = 0;
    if (!scenery_compile_picture(pack, map, "m.tmj", &handle, error)) {
        return false;
    }
    assert_true(pack_name(pack, "scenery", "m.tmj", handle, NULL));
    g_autoptr(GBytes) banks = pack_image(pack, NULL);
    rig_start(g_bytes_get_data(banks, NULL));
    vdp_chip before = rig_vdp;
    scroll_load(pack_find(pack, "scenery", "m"));
    assert_showing(map, 0);
    play_to_the_top(map);
    for (int address = 0; address < VRAM_SIZE; address++) {
        assert_true(belongs_to_scenery(address) || rig_vdp.vram[address] == before.vram[address]);
    }
    return true;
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

static void every_stage_shows_its_map_on_every_tick(void **state) {
    (void)state;
    static const char *const stages[] = {"coast", "array", "mirror", "orbit", "core"};
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++) {
        g_autofree char *path = g_strdup_printf("%s/data/scenery/%s.tmj", SOURCE_DIR, stages[i]);
        g_autoptr(image) map = tiled_load(NULL, path, NULL);
        assert_non_null(map);
        assert_true(compile_and_play(map, NULL));
    }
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
        cmocka_unit_test(maps_of_the_least_and_the_greatest_height_play),
        cmocka_unit_test(more_blocks_than_slots_play_by_sharing),
        cmocka_unit_test(a_map_near_the_limit_is_refused_or_exact),
        cmocka_unit_test(too_much_detail_is_refused_with_its_rows),
        cmocka_unit_test(a_colour_clash_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
