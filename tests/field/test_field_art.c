/* The compilers of skies and covers: files as people type them, and what they refuse. */
#include "tests/field/rig.h"

#include "engine/tools/assets/cover.h"
#include "engine/tools/assets/sky.h"

#include <string.h>

#define BLANK_ROWS "........\n........\n........\n........\n........\n........\n"
#define DOT "...x....\n........\n" BLANK_ROWS
#define LAYER "layer blue at 1 2\n" DOT
#define FOUR_PLACES " at 1 1 at 2 2 at 3 3 at 4 4"
#define SEVEN_FRAMES "........ ........ ........ ........ ........ ........ ........ "

static asset_pack *pack;

static asset_handle compile(const char *source, GError **error) {
    g_autoptr(text_reader) text =
        text_from_memory("a.sky", source, strlen(source), TEXT_HASH_COMMENTS, NULL);
    asset_handle handle = 0;
    return sky_compile_text(pack, text, &handle, error) ? handle : 0;
}

static void a_sky_holds_what_its_file_says(void **state) {
    (void)state;
    const sky_state *made = (const void *)pack_bytes(
        pack, compile("sky dark-blue lasers magenta\nlayer green ticks 6 drifts left at 1 2\n" DOT,
                      NULL));
    const sky_tile *tile = (const void *)(made + 1);
    assert_int_equal(made->colour, COLOUR_DARK_BLUE);
    assert_int_equal(made->laser_colour, COLOUR_MAGENTA);
    assert_int_equal(made->layers[0].period, 3);
    assert_int_equal((int8_t)made->layers[0].drift, -1);
    assert_int_equal(made->places[0], 2 * SCREEN_COLUMNS + 1);
    assert_memory_equal(tile->rows, "\x10\0\0\0\0\0\0\0", TILE_BYTES);
    assert_int_equal(tile->ink, COLOUR_GREEN);
}

static void a_sky_may_be_typed_in_any_way(void **state) {
    (void)state;
    asset_handle clean = compile("sky black\n" LAYER, NULL);
    assert_int_not_equal(clean, 0);
    assert_int_equal(compile("\xEF\xBB\xBF# mine\r\nSKY\tBlack\r\n\r\nLayer BLUE  AT 1 2 \r\n"
                             "  ...X....\r\n\r\n........ # none\r\n" BLANK_ROWS,
                             NULL),
                     clean);
}

static void a_wrong_sky_is_refused_with_its_line_and_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "the file is empty"},
        {"sky pink\n", "a.sky:1: "},
        {"sky black lasers black\n", "a.sky:1: that is the colour of the sky itself"},
        {"sky black\nlayer white at 1 1\n" DOT, "a.sky:2: white is kept for bullets"},
        {"sky black\nlayer light-red at 1 1\n" DOT, "a.sky:2: light red is kept for bullets"},
        {"sky black\nlayer blue at 1 1\n...xx...\n...xx...\n" BLANK_ROWS,
         "a.sky:4: frame 1 has a block of 2x2 pixels"},
        {"sky black\nlayer blue\n" DOT, "a.sky:2: this layer has no place"},
        {"sky black\nlayer blue at 1 8\n" DOT, "a.sky:2: row"},
        {"sky black\nlayer blue ticks 3 at 1 1\n" DOT, "a.sky:2: ticks must be even"},
        {"sky black\nlayer blue at 1 1\n" BLANK_ROWS, "have 8 rows, and these have 6"},
        {"sky black\nlayer blue at 1 1\n...x...\n", "a.sky:3: expected row 1"},
        {"sky black\nlayer blue at 1 1\n" SEVEN_FRAMES "\n" DOT, "a.sky:4: this row has 1 frames"},
        {"sky black\nlayer blue at 1 1\n" SEVEN_FRAMES SEVEN_FRAMES SEVEN_FRAMES,
         "a.sky:3: a sky's layers have at most 20 frames"},
        {"sky black\n" LAYER LAYER LAYER LAYER, "a.sky:29: a sky has at most 3 layers"},
        {"sky black\n" LAYER "layer blue" FOUR_PLACES FOUR_PLACES FOUR_PLACES FOUR_PLACES,
         "a.sky:11: a sky has at most 16 places"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_int_equal(compile(cases[i][0], &error), 0);
        if (!strstr(error->message, cases[i][1])) {
            fail_msg("'%s' lacks '%s'", error->message, cases[i][1]);
        }
    }
}

/* The error's message, or "". */
static char *try_cover(const char *name, int tiles, bool has_gaps, asset_handle behind) {
    uint8_t cells[FIELD_CELLS];
    for (int cell = 0; cell < FIELD_CELLS; cell++) {
        cells[cell] = has_gaps && cell % 2 ? 0 : (uint8_t)(1 + cell % tiles);
    }
    asset_id picture = rig_add_picture(pack, name, SCREEN_COLUMNS, SCREEN_ROWS - 1, tiles, cells);
    const cover_frames frames = {picture, cells, SCREEN_ROWS - 1, 1, 1};
    g_autoptr(GError) error = NULL;
    asset_handle handle = 0;
    return g_strdup(cover_compile(pack, &frames, behind, &handle, &error) ? "" : error->message);
}

static void a_cover_must_fit_beside_its_sky_and_in_the_time(void **state) {
    (void)state;
    asset_handle flat = sky_add_flat(pack, COLOUR_BLACK);
    asset_handle marked = compile("sky black\n" LAYER, NULL);
    g_autofree char *most = try_cover("a", 192, false, flat);
    g_autofree char *more = try_cover("b", 193, false, flat);
    g_autofree char *beside = try_cover("c", 168, false, marked);
    g_autofree char *gaps = try_cover("d", 10, true, flat);
    assert_string_equal(most, "");
    assert_string_equal(more, "b: it has 193 different tiles; 192 fit");
    assert_string_equal(beside, "c: it has 168 different tiles; 167 fit beside those of its sky");
    assert_non_null(strstr(gaps, "d: frame 0 has too many gaps"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sky_holds_what_its_file_says),
        cmocka_unit_test(a_sky_may_be_typed_in_any_way),
        cmocka_unit_test(a_wrong_sky_is_refused_with_its_line_and_cause),
        cmocka_unit_test(a_cover_must_fit_beside_its_sky_and_in_the_time),
    };
    pack = pack_new();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    pack_free(pack);
    return failed;
}
