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

/* Both go into one pack, where equal scripts and equal stages are stored once. */
static bool compile_alike(const char *a, int a_difficulty, const char *b, int b_difficulty) {
    g_autoptr(asset_pack) pack = toy_pack_new();
    asset_handle blocks[2][DIFFICULTY_COUNT];
    for (int i = 0; i < 2; i++) {
        const char *text = i ? b : a;
        g_autoptr(GError) error = NULL;
        asset_handle handle = 0;
        waves_compile_text(pack, "t.waves", text, strlen(text), &handle, &error);
        assert_string_equal(error ? error->message : "", "");
        memcpy(blocks[i], pack_bytes(pack, handle), sizeof blocks[i]);
    }
    return blocks[0][a_difficulty] == blocks[1][b_difficulty];
}

static void a_file_as_editors_save_it_compiles_to_the_same_bytes(void **state) {
    (void)state;
    const char *const files[] = {SOURCE_DIR "/tests/play/every_word.waves",
                                 SOURCE_DIR "/tests/play/every_call.waves"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        const char *clean = read_whole(files[i]);
        g_auto(GStrv) forms = variations_of(clean);
        for (char **form = forms; *form; form++) {
            assert_true(compile_alike(clean, DIFFICULTY_HARD, *form, DIFFICULTY_HARD));
        }
    }
}

/* Each text defines a script s. */
static bool mean_alike(const char *a, const char *b) {
    g_autofree char *first = g_strconcat(HEAD, a, "\nat 30 a fires s" TAIL, NULL);
    g_autofree char *second = g_strconcat(HEAD, b, "\nat 30 a fires s" TAIL, NULL);
    return compile_alike(first, DIFFICULTY_HARD, second, DIFFICULTY_HARD);
}

static void calls_and_sums_mean_what_they_are_written_out_as(void **state) {
    (void)state;
    static const char *const pairs[][2] = {
        {"script s wait 2+3*4 wait (2 + 3)*4 wait 17//5 wait 17%5 wait 9-2-3 turn -(3) end",
         "script s wait 14 wait 20 wait 3 wait 2 wait 4 turn 253 end"},
        {"script s wait (1/2/3)*5 wait 1/2/3*5 head down+8 end",
         "script s wait 15 wait 15 head 72 end"},
        {"script f(n, gap) spread n gap*2 end\nscript s f(1+2, 4) f(5,1/2/3) end",
         "script s spread 3 8 spread 5 6 end"},
        {"script f(n) wait n*2 end\nscript g(n) f(n+1) end\nscript s g(3) end",
         "script s wait 8 end"},
        {"script f(speed, how) speed speed method how end\nscript s f(9, radar-fine) end",
         "script s speed 9 method radar-fine end"},
        {"script twice(p) p p end\nscript f(n) ring n end\nscript s twice(f(4)) end",
         "script s ring 4 ring 4 end"},
        {"script six(shape) shape(6) end\nscript f(n) ring n end\nscript s six(f) end",
         "script s ring 6 end"},
        {"script f(n) for i 1 n for j i 2 wait 10*i+j end end end\nscript s f(2) end",
         "script s wait 11 wait 12 wait 22 end"},
        {"script s repeat 0 fire end for i 1 0 fire end ring 0 aim end", "script s aim end"},
        {"script unused frame eye 9 end\nenemy spare sprite eye\nscript s aim end",
         "script s aim end"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        if (!mean_alike(pairs[i][0], pairs[i][1])) {
            fail_msg("%s\nis not\n%s", pairs[i][0], pairs[i][1]);
        }
    }
    assert_false(mean_alike("script s wait 8 end", "script s wait 9 end"));
}

/* Words that later became statements were free to be names in the first release. */
static void names_that_are_now_words_still_compile(void **state) {
    (void)state;
    assert_true(compile_alike(HEAD "enemy if sprite cannon\nscript for spawn if 0 0 end\n"
                                   "at 30 if fires for" TAIL,
                              0,
                              HEAD "enemy b sprite cannon\nscript s spawn b 0 0 end\n"
                                   "at 30 b fires s" TAIL,
                              0));
}

static void a_stage_may_use_a_shared_file_and_hide_its_names(void **state) {
    (void)state;
    scratch_write("kit.waves", "script pause wait 7 end\nscript slowly(p) pause p end\n");
    assert_true(mean_alike("use kit\nscript pause wait 9 end\nscript s slowly(pause) end",
                           "script s wait 7 wait 9 end"));
}

static void each_difficulty_takes_its_own_numbers_and_lines(void **state) {
    (void)state;
    const char *text = HEAD "at 30 a count 1/2/3\nhard: easy: at 40 a" TAIL;
    assert_true(compile_alike(text, DIFFICULTY_EASY, HEAD "at 30 a\nat 40 a" TAIL, 0));
    assert_true(compile_alike(text, DIFFICULTY_NORMAL, HEAD "at 30 a count 2" TAIL, 0));
    assert_true(compile_alike(text, DIFFICULTY_HARD, HEAD "at 30 a count 3\nat 40 a" TAIL, 0));
    assert_false(compile_alike(text, DIFFICULTY_HARD, text, DIFFICULTY_EASY));
}

static char *report_on(const char *text) {
    g_autoptr(asset_pack) pack = toy_pack_new();
    g_autoptr(GError) error = NULL;
    asset_handle handle = 0;
    bool compiled = waves_compile_text(pack, "t.waves", text, strlen(text), &handle, &error);
    assert_int_equal(compiled, !error);
    return g_strdup(error ? error->message : "no mistake");
}

/* With that one mistake, and no other that only follows from it. */
static void assert_refused(const char *text, int line, const char *cause) {
    g_autofree char *report = report_on(text);
    g_autofree char *place = line ? g_strdup_printf("t.waves:%d: ", line) : g_strdup("t.waves:");
    if (!g_str_has_prefix(report, place) || !strstr(report, cause) || strchr(report, '\n')) {
        fail_msg("wanted %s%s, got %s", place, cause, report);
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
        {HEAD "script s frame cannon 2 end" TAIL, 3, "needs 3 frames, and cannon has 2"},
        {HEAD "script s end fire" TAIL, 3, "fire"},
        {HEAD "script s wait 6/2 end" TAIL, 3, "// to divide"},
        {HEAD "script s wait 6//(2-2) end" TAIL, 3, "divides by 0"},
        {HEAD "script s wait 99999*99999*99999 end" TAIL, 3, "too large"},
        {HEAD "script s wait 1.5 end" TAIL, 3, "neither a whole number nor a sum"},
        {HEAD "script s wait n end" TAIL, 3, "'n' is no parameter"},
        {HEAD "script s s end" TAIL, 3, "unknown statement 's'"},
        {HEAD "script s(a, A) end" TAIL, 3, "two parameters"},
        {HEAD "script s(top-speed) end" TAIL, 3, "cannot name a value"},
        {HEAD "script s(n) end\nat 30 a fires s" TAIL, 4, "takes 1 argument (n), not 0"},
        {HEAD "script s(n) end\nat 30 a fires s(1" TAIL, 4, "must end with the )"},
        {HEAD "script s(n)\nring n end\nat 30 a fires s(49)" TAIL, 4,
         "not 49 (in the call at t.waves:5)"},
        {HEAD "script s forever if near 9 wait 1 end end end" TAIL, 3, "no wait"},
        {HEAD "script s repeat 2 else end end" TAIL, 3, "else has no if"},
        {HEAD "script s orbit ship 40 64 100 end" TAIL, 3, "multiple of 8"},
        {HEAD "script s laser 19 60 end" TAIL, 3, "from 20 to 250"},
        {HEAD "script s laser 20 60 sweep 31 end" TAIL, 3, "from -30 to 30"},
        {HEAD "script b shield end\nscript s fire with b end\nat 30 a fires s" TAIL, 3,
         "only an enemy can 'shield'"},
        {HEAD "script b forever wait 1 end end\nscript s fire with b end\nat 30 a fires s" TAIL, 3,
         "must end"},
        {HEAD "use nothing" TAIL, 3, "nothing.waves"},
        {HEAD "phase" TAIL, 3, "must follow the boss"},
        {HEAD TAIL "at 30 a", 8, "after the boss line"},
        {HEAD BOSS "phase\npart a optional\nend", 5, "0 health"},
        {HEAD BOSS "phase\npart a ground y -19\nend", 6, "above y -18"},
        {HEAD BOSS "phase\npart a", 5, "has no end"},
        {HEAD BOSS "phase\npart a x 1\npart a x 2 both\npart a x 3 both\npart a x 4 both\n"
                   "part a x 5 both\npart a x 6 both\npart a\nend",
         5, "12 parts"},
        {HEAD BOSS, 0, "ends before a boss"},
        {HEAD "enemy b \xFF\xFE" TAIL, 3, "unknown word"},
        {HEAD "scroll warp at 30" TAIL, 3, "rush"},
        {HEAD "scroll rush at 75" TAIL, 3, "from 25 to 74"},
        {HEAD "scroll rush at 30\nscroll slow at 30" TAIL, 4, "already sets the speed"},
        {HEAD "halt 9 at 30\nhalt 9 at 30" TAIL, 4, "already halts"},
        {HEAD "at 60 a after 100\nscroll rush at 50" TAIL, 3, "as the map ends"},
        {HEAD "midboss none at 25 sky black\nphase seconds 1\nend" TAIL, 3, "pixel at 255,591"},
        {HEAD "midboss none at 40 sky black" TAIL, 3, "has no phase"},
        {HEAD "midboss none at 40 sky black\nphase seconds 1\nend\n"
              "midboss none at 40 sky black\nphase seconds 1\nend" TAIL,
         6, "order of their rows"},
        {HEAD "boss none\nphase\npart a\nend", 3, "needs a sky"},
        {HEAD BOSS "phase \"No end\npart a\nend", 5, "no closing quote"},
        {HEAD BOSS "phase \"Twenty-one letters it\"\npart a\nend", 5, "21 letters; 20 fit"},
        {HEAD BOSS "phase \"Caf\xc3\xa9\"\npart a\nend", 5, "only A to Z"},
        {HEAD BOSS "phase place 63 40\npart a\nend", 5, "from 64 to 192"},
        {HEAD BOSS "phase frames 0 4\npart a\nend", 5, "from 0 to 3"},
        {HEAD TAIL "death frame 1 wait 9 frame 2 end", 8, "three times a second"},
        {HEAD TAIL "death vanish up 9 wait 99 frame 2 end", 8, "begun to vanish"},
        {HEAD TAIL "death appear up 9 end", 8, "appears once"},
        {HEAD TAIL "arrival appear sink 9 end", 8, "only for a death"},
        {HEAD TAIL "death wait 1200 wait 1 end", 8, "more than 1200 ticks"},
        {HEAD TAIL "death blast 0 0", 8, "has no end"},
        {HEAD TAIL "death end\ndeath end", 9, "already has its death"},
        {HEAD "boss none sky black\nphase\npart a\nend\ndeath frame 1 end", 7, "no picture"},
        {HEAD "boss moon sky black\nphase\npart a\nend\ndeath frame 1 end", 3, "no boss named"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        assert_refused(mistakes[i].text, mistakes[i].line, mistakes[i].cause);
    }
}

static void all_the_mistakes_of_a_file_are_reported_once_each(void **state) {
    (void)state;
    scratch_write("kit.waves", "\nat 30 a\n");
    g_autofree char *report =
        report_on(HEAD "use kit\n"
                       "script s wiat 5 speed 200\n"
                       "  repeat 999 fire end\n"
                       "end\n"
                       "script endless fire\n"
                       "enemy b sprite none\n"
                       "at 30 b fires s path endless\n"
                       "hard: at 30 c" BOSS "phase\npart d\npart a x 999\npart a\nend");
    static const char *const places[] = {"kit.waves:2: ", "t.waves:4: unknown", "t.waves:4: speed",
                                         "t.waves:5: ",   "t.waves:7: ",        "t.waves:8: ",
                                         "t.waves:10: ",  "t.waves:13: ",       "t.waves:14: "};
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        if (!strstr(report, places[i]) || g_strv_length(lines) != G_N_ELEMENTS(places)) {
            fail_msg("wanted %s among %zu lines, got\n%s", places[i], G_N_ELEMENTS(places), report);
        }
    }
}

static void too_many_patterns_are_blamed_on_the_largest_picture(void **state) {
    (void)state;
    g_autofree char *report = report_on(HEAD "at 30 a\nat 30 a sprite eye" TAIL);
    assert_true(g_str_has_prefix(report, "eye: its 15 frames"));
    assert_null(strstr(report, "t.waves:"));
}

static char *doubling(const char *first, const char *next) {
    GString *text = g_string_new(first);
    for (int i = 1; i <= 60; i++) {
        g_autoptr(GString) line = g_string_new(next);
        g_autofree char *own = g_strdup_printf("s%d", i);
        g_autofree char *earlier = g_strdup_printf("s%d", i - 1);
        g_string_replace(line, "OWN", own, 0);
        g_string_replace(line, "EARLIER", earlier, 0);
        g_string_append(text, line->str);
    }
    return g_string_free(g_string_append(text, "at 30 a fires s60(1)" TAIL), FALSE);
}

static void a_file_that_would_expand_for_ever_is_refused(void **state) {
    (void)state;
    g_autofree char *calls =
        doubling(HEAD "script s0(n) end\n", "script OWN(n) EARLIER(n) EARLIER(n) end\n");
    g_autofree char *code =
        doubling(HEAD "script s0(n) fire end\n", "script OWN(n) EARLIER(n) EARLIER(n) end\n");
    g_autofree char *sums =
        doubling(HEAD "script s0(n) wait n end\n", "script OWN(n) EARLIER(n*n) end\n");
    g_autofree char *brackets = g_strnfill(100000, '(');
    g_autofree char *deep_sum = g_strconcat(HEAD "at 30 a x ", brackets, TAIL, NULL);
    assert_refused(calls, 0, "more than 4 MB");
    assert_refused(code, 0, "outgrown a bank");
    assert_refused(sums, 0, "more than 4 MB");
    assert_refused(deep_sum, 3, "too many brackets");
    assert_refused(HEAD "script f(g) g(g) g(g) end\nat 30 a fires f(f)" TAIL, 3, "may call itself");
    assert_refused(HEAD "script s for i 1 999 for j 1 999 for k 1 999 end end end end" TAIL, 3,
                   "more than 4 MB");
    assert_refused(HEAD "script b(i, j) wait i wait j end\n"
                        "script c(i) for j 1 99 fire with b(i, j) end end\n"
                        "enemy e(i) harmless fires c(i)\n"
                        "script s for i 1 99 spawn e(i) 0 0 end end\nat 30 a fires s" TAIL,
                   0, "outgrown 64 KB");
}

static void a_stages_scripts_may_fill_more_than_a_bank(void **state) {
    (void)state;
    const char *text = HEAD "script s(n) for i 1 500 ring n end end\n"
                            "at 30 a fires s(1)\nat 30 a fires s(2)\nat 30 a fires s(3)" TAIL;
    assert_true(compile_alike(text, DIFFICULTY_EASY, text, DIFFICULTY_HARD));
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
        cmocka_unit_test(calls_and_sums_mean_what_they_are_written_out_as),
        cmocka_unit_test(names_that_are_now_words_still_compile),
        cmocka_unit_test_setup_teardown(a_stage_may_use_a_shared_file_and_hide_its_names,
                                        scratch_enter, scratch_end),
        cmocka_unit_test_setup_teardown(all_the_mistakes_of_a_file_are_reported_once_each,
                                        scratch_enter, scratch_end),
        cmocka_unit_test(too_many_patterns_are_blamed_on_the_largest_picture),
        cmocka_unit_test(a_file_that_would_expand_for_ever_is_refused),
        cmocka_unit_test(a_stages_scripts_may_fill_more_than_a_bank),
        cmocka_unit_test(a_stage_that_outgrows_its_bank_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
