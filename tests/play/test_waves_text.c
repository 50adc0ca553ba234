/* The waves compiler's reading of text, against docs/waves.md. */
#include "engine/core/hardware.h"
#include "game/game.h"
#include "game/play/stage_format.h"
#include "game/tools/waves/waves.h"
#include "tests/play/toy_pack.h"
#include "tests/support/scratch.h"

#include <string.h>

/* Two lines, so that a test's own text begins on line 3. */
#define HEAD "stage coast tune coast method ratio\nenemy a sprite cannon\n"
#define BOSS "\nboss battleship sky black tune boss seconds 9\n"
#define TAIL BOSS "phase\npart a\nend\n"

static GBytes *compile(const char *text, int difficulty) {
    g_autoptr(asset_pack) pack = toy_pack_new();
    g_autoptr(GError) error = NULL;
    asset_handle handle = 0;
    waves_compile_text(pack, "t.waves", text, strlen(text), &handle, &error);
    assert_string_equal(error ? error->message : "", "");
    memcpy(&handle, pack_bytes(pack, handle) + difficulty * (int)sizeof handle, sizeof handle);
    const uint8_t *block = pack_bytes(pack, handle);
    stage_header header;
    memcpy(&header, block, sizeof header);
    return g_bytes_new(block, header.sheets);
}

static bool compile_alike(const char *a, int a_difficulty, const char *b, int b_difficulty) {
    g_autoptr(GBytes) first = compile(a, a_difficulty);
    g_autoptr(GBytes) second = compile(b, b_difficulty);
    return g_bytes_equal(first, second);
}

static void a_file_as_editors_save_it_compiles_to_the_same_bytes(void **state) {
    (void)state;
    const char *clean = read_whole(SOURCE_DIR "/tests/play/every_word.waves");
    g_auto(GStrv) forms = variations_of(clean);
    for (char **form = forms; *form; form++) {
        assert_true(compile_alike(clean, DIFFICULTY_HARD, *form, DIFFICULTY_HARD));
    }
}

static void each_difficulty_takes_its_own_numbers_and_lines(void **state) {
    (void)state;
    const char *text = HEAD "at 30 a count 1/2/3\nhard: easy: at 40 a" TAIL;
    assert_true(compile_alike(text, DIFFICULTY_EASY, HEAD "at 30 a\nat 40 a" TAIL, 0));
    assert_true(compile_alike(text, DIFFICULTY_NORMAL, HEAD "at 30 a count 2" TAIL, 0));
    assert_true(compile_alike(text, DIFFICULTY_HARD, HEAD "at 30 a count 3\nat 40 a" TAIL, 0));
    assert_false(compile_alike(text, DIFFICULTY_HARD, text, DIFFICULTY_EASY));
}

static void assert_refused(const char *text, int line, const char *cause) {
    g_autoptr(asset_pack) pack = toy_pack_new();
    g_autoptr(GError) error = NULL;
    asset_handle handle = 0;
    assert_false(waves_compile_text(pack, "t.waves", text, strlen(text), &handle, &error));
    g_autofree char *place = line ? g_strdup_printf("t.waves:%d: ", line) : g_strdup("t.waves:");
    if (!g_str_has_prefix(error->message, place) || !strstr(error->message, cause)) {
        fail_msg("wanted %s%s, got %s", place, cause, error->message);
    }
}

static void every_mistake_is_reported_with_its_line(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } mistakes[] = {
        {"at 30 a", 1, "stage line"},
        {"stage moon tune coast method ratio", 1, "no scenery named"},
        {HEAD "at 30 b" TAIL, 3, "no enemy named"},
        {HEAD "at 24 a" TAIL, 3, "row"},
        {HEAD "at 30 a cont 3" TAIL, 3, "count"},
        {HEAD "at 30 a count 1/2" TAIL, 3, "EASY/NORMAL/HARD"},
        {HEAD "at 30 a count 1/2/99" TAIL, 3, "count"},
        {HEAD "at 30 a x 200 count 3 step 30" TAIL, 3, "enemy 3 of this wave is off the screen"},
        {HEAD "at 70 a count 2 gap 200" TAIL, 3, "as the map ends"},
        {HEAD "enemy A sprite cannon" TAIL, 3, "is taken"},
        {HEAD "enemy b health 3" TAIL, 3, "needs a sprite"},
        {HEAD "enemy b sprite cannon points 15" TAIL, 3, "multiple of 10"},
        {HEAD "enemy b sprite cannon method sonar" TAIL, 3, "radar-exact"},
        {HEAD "script s\nrepeat 2 fire\nend", 3, "has no end"},
        {HEAD "script s\nforever fire end\nend" TAIL, 4, "no wait"},
        {HEAD "script s repeat 2 repeat 2 repeat 2 repeat 2 repeat 2 end end end end end end" TAIL,
         3, "nest 4 deep"},
        {HEAD "script s\n\nglide 40 40 100 end" TAIL, 5, "power of two"},
        {HEAD "script s frame cannon 2 end" TAIL, 3, "frame"},
        {HEAD "script s end fire" TAIL, 3, "fire"},
        {HEAD "phase" TAIL, 3, "must follow the boss"},
        {HEAD TAIL "at 30 a", 8, "after the boss line"},
        {HEAD BOSS "phase\npart a optional\nend", 5, "0 health"},
        {HEAD BOSS "phase\npart a ground y -11\nend", 6, "above y -10"},
        {HEAD BOSS "phase\npart a", 5, "has no end"},
        {HEAD BOSS "phase\npart a x 1\npart a x 2 both\npart a x 3 both\npart a x 4 both\n"
                   "part a x 5 both\npart a x 6 both\npart a\nend",
         5, "12 parts"},
        {HEAD BOSS, 0, "ends before a boss"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        assert_refused(mistakes[i].text, mistakes[i].line, mistakes[i].cause);
    }
}

static void a_stage_that_outgrows_its_bank_is_refused(void **state) {
    (void)state;
    g_autoptr(GString) text = g_string_new(HEAD);
    for (int i = 0; i < 40; i++) {
        g_string_append_printf(text, "at 30 a count 32 x %d\n", 10 + i);
    }
    assert_refused(g_string_append(text, TAIL)->str, 0, "outgrown");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_as_editors_save_it_compiles_to_the_same_bytes),
        cmocka_unit_test(each_difficulty_takes_its_own_numbers_and_lines),
        cmocka_unit_test(every_mistake_is_reported_with_its_line),
        cmocka_unit_test(a_stage_that_outgrows_its_bank_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
