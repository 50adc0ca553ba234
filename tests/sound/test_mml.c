/* The MML language, against docs/music.md. */
#include "engine/tools/assets/music_encode.h"
#include "tests/unit.h"

#include <string.h>

/* Three lines, so that a test's own text begins on line 4. */
#define HEAD "@flat = volume 12\n#tune test\nA @flat\n"

/* round(1789772.5 / 16 / frequency), as in the tables of the chip's users. */
enum {
    PERIOD_C4 = 428,
    PERIOD_E4 = 339,
    PERIOD_A3 = 508,
    PERIOD_A4 = 254,
    PERIOD_A5 = 127
};

static GPtrArray *try_reading(const char *mml, GError **error) {
    GPtrArray *pieces = music_pieces_new();
    g_autoptr(text_reader) text =
        text_from_memory("t.mml", mml, strlen(mml), TEXT_SEMICOLON_COMMENTS, error);
    assert_non_null(text);
    bool succeeded = music_read(pieces, NULL, text, error);
    assert_true(succeeded == (*error == NULL));
    return pieces;
}

static GArray *voice_of(const char *mml, int channel) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) pieces = try_reading(mml, &error);
    assert_string_equal(error ? error->message : "", "");
    return g_array_ref(((music_piece *)pieces->pdata[0])->voices[channel]);
}

static music_step at(const GArray *voice, guint step) {
    assert_in_range(step, 0, voice->len - 1);
    return g_array_index(voice, music_step, step);
}

static void assert_same_sound(const char *one, const char *other) {
    g_autoptr(GArray) a = voice_of(one, 0);
    g_autoptr(GArray) b = voice_of(other, 0);
    assert_int_equal(a->len, b->len);
    for (guint i = 0; i < a->len; i++) {
        assert_int_equal(at(a, i).period, at(b, i).period);
        assert_int_equal(at(a, i).volume, at(b, i).volume);
    }
}

static void notes_have_concert_pitch(void **state) {
    (void)state;
    g_autoptr(GArray) voice = voice_of(HEAD "A l%1 c e a <a o5 a k-12 a k0 o4 f- b#", 0);
    const int expected[] = {PERIOD_C4, PERIOD_E4, PERIOD_A4, PERIOD_A3,
                            PERIOD_A5, PERIOD_A4, PERIOD_E4, PERIOD_C4 / 2};
    assert_int_equal(voice->len, G_N_ELEMENTS(expected));
    for (guint i = 0; i < voice->len; i++) {
        assert_int_equal(at(voice, i).period, expected[i]);
    }
}

static void lengths_add_up_and_the_tempo_never_drifts(void **state) {
    (void)state;
    g_autoptr(GArray) bar = voice_of(HEAD "A c4.. c16 c12 c12 c12 r8^8 |", 0);
    assert_int_equal(bar->len, 96);
    g_autoptr(GArray) minute =
        voice_of("@i = volume 9\n#tune t tempo 97\nA @i [c16 d16 e16 f16]97", 0);
    assert_int_equal(minute->len, 3600);
}

static void an_instrument_shapes_each_step(void **state) {
    (void)state;
    g_autoptr(GArray) voice = voice_of("@i = volume 15..13 9*2 / 5 6  pitch 12 0  noise 7 0  "
                                       "release 3 0\n#tune t\nA @i v14 a%5 ^%4 r%2",
                                       0);
    const int volumes[] = {14, 13, 12, 8, 8, 4, 5, 4, 5, 2, 0};
    for (guint i = 0; i < G_N_ELEMENTS(volumes); i++) {
        assert_int_equal(at(voice, i).volume, volumes[i]);
        assert_int_equal(at(voice, i).noise, i ? 0 : 7);
    }
    assert_int_equal(at(voice, 0).period, PERIOD_A5);
    assert_int_equal(at(voice, 9).period, PERIOD_A4);
}

static void vibrato_waits_then_swings_both_ways(void **state) {
    (void)state;
    g_autoptr(GArray) voice = voice_of("@i = vibrato 2 4 1200\n#tune t\nA @i a%7", 0);
    const int periods[] = {PERIOD_A4, PERIOD_A4, PERIOD_A4, PERIOD_A5,
                           PERIOD_A4, PERIOD_A3, PERIOD_A4};
    for (guint i = 0; i < G_N_ELEMENTS(periods); i++) {
        assert_int_equal(at(voice, i).period, periods[i]);
    }
}

static void a_glide_leaves_from_the_last_note(void **state) {
    (void)state;
    g_autoptr(GArray) voice = voice_of(HEAD "A a%1 ~>a%6", 0);
    assert_int_equal(at(voice, 1).period, PERIOD_A4);
    assert_in_range(at(voice, 3).period, PERIOD_A5 + 1, PERIOD_A4 - 1);
    assert_int_equal(at(voice, 6).period, PERIOD_A5);
}

static void an_echo_is_channel_a_later_and_softer(void **state) {
    (void)state;
    g_autoptr(GArray) echo = voice_of(HEAD "A a4 c4\nB v11 x2", 1);
    assert_int_equal(at(echo, 17).volume, 0);
    assert_int_equal(at(echo, 18).volume, 8);
    assert_int_equal(at(echo, 41).period, PERIOD_A4);
    assert_int_equal(at(echo, 42).period, PERIOD_C4);
}

static void repeats_and_phrases_equal_their_notes_written_out(void **state) {
    (void)state;
    assert_same_sound(HEAD "A [c [d]3 >e] f", HEAD "A c ddd >e <c ddd >e f");
    assert_same_sound(HEAD "$p = l8 v9 c >e\nA $p(<a) $p(f+) c",
                      HEAD "A l8 v9 <a >>c+ <f+ >a+ v15 <c4");
}

static void a_drum_ignores_transposition(void **state) {
    (void)state;
    assert_same_sound(HEAD "A o7 k5 !flat8", HEAD "A c8");
}

static void a_file_reads_the_same_however_it_was_saved(void **state) {
    (void)state;
    assert_same_sound(
        "\xEF\xBB\xBF@FLAT\t=\tVOLUME 12 ; soft\r\n\r\n#Tune Test\r\na\t@Flat O5\tB-8",
        HEAD "A o5 b-8\n");
}

static void mistakes_are_named_with_their_line(void **state) {
    (void)state;
    static const struct {
        const char *mml, *place, *cause;
    } mistakes[] = {
        {HEAD "A c d e | f", "t.mml:4:", "3 beats into bar 1"},
        {HEAD "A c1\nB @flat c2", "t.mml:5:", "B lasts 0.5 bars, but channel A lasts 1"},
        {HEAD "A c * c\nB @flat * c c", "t.mml:5:", "loop marks"},
        {HEAD "A c *", "t.mml:4:", "nothing follows"},
        {HEAD "A * c * c", "t.mml:4:", "already has a loop"},
        {HEAD "A c5", "t.mml:4:", "length 5"},
        {HEAD "A c32.", "t.mml:4:", "dot"},
        {HEAD "A c h", "t.mml:4:", "unknown command"},
        {HEAD "A o0 c", "t.mml:4:", "beyond the chip's range"},
        {HEAD "A o8 >c", "t.mml:4:", "octave"},
        {HEAD "A v16", "t.mml:4:", "volume"},
        {HEAD "A l c", "t.mml:4:", "needs a length"},
        {HEAD "A @oboe", "t.mml:4:", "oboe"},
        {HEAD "A [c", "t.mml:4:", "no ]"},
        {HEAD "A c]", "t.mml:4:", "no ["},
        {HEAD "A x", "t.mml:4:", "echo"},
        {HEAD "B c", "t.mml:4:", "needs an instrument"},
        {HEAD "D c", "t.mml:4:", "channel"},
        {HEAD "$p = c7\nA $p", "t.mml:5:", "in the phrase at t.mml:4"},
        {HEAD "$p = c\nA $p(h)", "t.mml:5:", "root"},
        {HEAD "$p = $p\nA $p", "t.mml:5:", "nest"},
        {HEAD "A [[[[v1]99]99]99]99", "t.mml:4:", "commands"},
        {HEAD "A [[c1]99]99", "t.mml:4:", "10 minutes"},
        {HEAD "@flat = volume 1", "t.mml:4:", "already defined"},
        {HEAD "@i = volume 3..16", "t.mml:4:", "16"},
        {HEAD "@i = volume 3 /", "t.mml:4:", "needs a value"},
        {HEAD "@i = volume 3*255 2", "t.mml:4:", "more than 255"},
        {HEAD "A c\n#tune TEST", "t.mml:5:", "already defined at t.mml:2"},
        {HEAD "A c\n#tune a*/b", "t.mml:5:", "a name is"},
        {HEAD "A c\n#effect e\nA r\nB r", "t.mml:7:", "one channel"},
        {HEAD "A c\n#effect e\nA * r", "t.mml:6:", "cannot loop"},
        {"#tune t tempo 300\nA r%1 r%1", "t.mml:2:", "shorter than a step"},
        {HEAD, "t.mml:2:", "no notes"},
        {"A c", "t.mml:1:", "#tune"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autoptr(GError) error = NULL;
        g_ptr_array_unref(try_reading(mistakes[i].mml, &error));
        const char *message = error ? error->message : "accepted";
        if (!g_str_has_prefix(message, mistakes[i].place) || !strstr(message, mistakes[i].cause)) {
            fail_msg("%s\ngave: %s", mistakes[i].mml, message);
        }
    }
}

static void a_voice_too_big_for_a_bank_is_refused(void **state) {
    (void)state;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) pieces = try_reading(HEAD "A [[c16]99]30", &error);
    assert_null(music_encode(pieces->pdata[0], 0, &error));
    assert_non_null(strstr(error->message, "t.mml:2: channel A of TEST needs more than 8192"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_have_concert_pitch),
        cmocka_unit_test(lengths_add_up_and_the_tempo_never_drifts),
        cmocka_unit_test(an_instrument_shapes_each_step),
        cmocka_unit_test(vibrato_waits_then_swings_both_ways),
        cmocka_unit_test(a_glide_leaves_from_the_last_note),
        cmocka_unit_test(an_echo_is_channel_a_later_and_softer),
        cmocka_unit_test(repeats_and_phrases_equal_their_notes_written_out),
        cmocka_unit_test(a_drum_ignores_transposition),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(mistakes_are_named_with_their_line),
        cmocka_unit_test(a_voice_too_big_for_a_bank_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
