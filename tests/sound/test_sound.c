/* The player and the game's own music, as heard at the PSG's registers. */
#include "asset_ids.h"
#include "engine/core/hardware.h"
#include "engine/host/jukebox.h"
#include "engine/host/machine.h"
#include "engine/tools/assets/music_mml.h"
#include "tests/unit.h"

#include <math.h>
#include <string.h>

#define MUSIC_FOLDER SOURCE_DIR "/data/music"
#define SECOND 60
#define HARMONY 1 /* the channel that the game's effects borrow */

enum {
    NOISE = 6,
    MIXER = 7,
    VOLUME = 8
};

static GPtrArray *sources;

static text_reader *open_mml(const char *name) {
    g_autofree char *path = g_build_filename(MUSIC_FOLDER, name, NULL);
    return text_open(path, MUSIC_FILE_LIMIT, TEXT_SEMICOLON_COMMENTS, NULL);
}

static int read_sources(void **state) {
    (void)state;
    sources = music_pieces_new();
    g_autoptr(GDir) folder = g_dir_open(MUSIC_FOLDER, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));) {
        if (g_str_has_suffix(name, ".mml") && !g_str_equal(name, "common.mml")) {
            g_autoptr(text_reader) common = open_mml("common.mml");
            g_autoptr(text_reader) text = open_mml(name);
            assert_true(music_read(sources, common, text, NULL));
        }
    }
    return 0;
}

static const music_piece *source_of(const char *name) {
    for (guint i = 0; i < sources->len; i++) {
        const music_piece *piece = sources->pdata[i];
        if (!g_ascii_strcasecmp(piece->name, name)) {
            return piece;
        }
    }
    g_error("no MML defines %s", name);
}

static int length_of(const music_piece *piece) {
    return (int)MAX(piece->voices[0]->len, MAX(piece->voices[1]->len, piece->voices[2]->len));
}

static music_step written(const music_piece *piece, int channel, int step) {
    int length = (int)piece->voices[channel]->len;
    if (step >= length && piece->loop != MUSIC_NO_LOOP) {
        step = piece->loop + (step - piece->loop) % (length - piece->loop);
    }
    return step < length ? g_array_index(piece->voices[channel], music_step, step)
                         : (music_step){0};
}

static void assert_channel_plays(int channel, music_step step) {
    const uint8_t *registers = machine_psg.registers;
    assert_int_equal(registers[VOLUME + channel], step.volume);
    assert_int_equal(registers[2 * channel] | registers[2 * channel + 1] << 8, step.period);
    assert_int_equal(!(registers[MIXER] & 1 << channel), step.period != 0);
    assert_int_equal(!(registers[MIXER] & 8 << channel), step.noise != 0);
    assert_int_equal(registers[MIXER] >> 6, 2);
}

static void assert_piece_plays(const music_piece *piece, int step) {
    int noise = 0;
    for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
        assert_channel_plays(channel, written(piece, channel, step));
        noise = noise ? noise : written(piece, channel, step).noise;
    }
    assert_true(!noise || machine_psg.registers[NOISE] == noise);
}

static void assert_silent(void) {
    for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
        assert_channel_plays(channel, (music_step){0});
    }
}

static const music_piece *start_coast(void) {
    jukebox_start(&(jukebox_piece){.id = ASSET_TUNE_COAST});
    return source_of("coast");
}

static void every_piece_plays_as_written_then_loops_or_ends(void **state) {
    (void)state;
    g_autoptr(GArray) pieces = jukebox_list();
    assert_int_equal(pieces->len, sources->len);
    for (guint i = 0; i < pieces->len; i++) {
        const jukebox_piece *piece = &g_array_index(pieces, jukebox_piece, i);
        const music_piece *source = source_of(piece->name);
        bool loops = false;
        assert_int_equal(jukebox_length(piece, &loops), length_of(source));
        assert_int_equal(loops, source->loop != MUSIC_NO_LOOP);
        jukebox_start(piece);
        for (int step = 0; step < 3 * length_of(source); step++) {
            sound_tick();
            assert_piece_plays(source, step);
        }
        assert_int_equal(sound_has_ended(), !loops);
    }
}

static void stage_tunes_run_45_to_70_seconds_before_they_repeat(void **state) {
    (void)state;
    const char *const stages[] = {"coast", "array", "mirror", "orbit", "core"};
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++) {
        const music_piece *tune = source_of(stages[i]);
        assert_in_range(tune->loop, 1, 10 * SECOND);
        assert_in_range(length_of(tune) - tune->loop, 45 * SECOND, 70 * SECOND);
    }
}

static void an_effect_borrows_a_channel_and_gives_it_back_in_time(void **state) {
    (void)state;
    const music_piece *tune = start_coast();
    const music_piece *effect = source_of("explosion");
    sound_play_effect(ASSET_EFFECT_EXPLOSION);
    for (int step = 0; step < SECOND; step++) {
        sound_tick();
        bool borrowed = step < length_of(effect);
        assert_channel_plays(0, written(tune, 0, step));
        assert_channel_plays(HARMONY, written(borrowed ? effect : tune, HARMONY, step));
        assert_channel_plays(2, written(tune, 2, step));
        assert_int_equal(sound_effect_channel(), borrowed ? HARMONY : SOUND_NO_CHANNEL);
    }
}

static void an_effect_gives_way_only_to_its_equal_or_better(void **state) {
    (void)state;
    jukebox_start(&(jukebox_piece){.id = ASSET_EFFECT_BOMB, .is_effect = true});
    sound_play_effect(ASSET_EFFECT_HIT);
    sound_tick();
    assert_piece_plays(source_of("bomb"), 0);
    sound_play_effect(ASSET_EFFECT_HIT);
    sound_tick();
    assert_piece_plays(source_of("bomb"), 1);
    sound_play_effect(ASSET_EFFECT_BOMB);
    sound_tick();
    assert_piece_plays(source_of("bomb"), 0);
    sound_play_effect(ASSET_EFFECT_DEATH);
    for (int step = 0; step <= length_of(source_of("death")); step++) {
        sound_tick();
        assert_piece_plays(source_of("death"), step);
    }
    sound_play_effect(ASSET_EFFECT_HIT);
    sound_tick();
    assert_piece_plays(source_of("hit"), 0);
}

static void shots_are_heard_but_never_over_a_louder_note(void **state) {
    (void)state;
    const music_piece *tune = start_coast();
    int heard = 0;
    for (int step = 0; step < length_of(tune); step++) {
        if (step % 7 == 0) {
            sound_play_effect(ASSET_EFFECT_SHOT);
        }
        sound_tick();
        assert_true(machine_psg.registers[VOLUME + HARMONY] >= written(tune, HARMONY, step).volume);
        heard += sound_effect_channel() == HARMONY;
    }
    assert_true(heard > 0);
}

static void a_pause_holds_the_tune_and_lets_effects_play(void **state) {
    (void)state;
    const music_piece *tune = start_coast();
    sound_tick();
    sound_pause(true);
    sound_play_effect(ASSET_EFFECT_PAUSE);
    for (int step = 0; step < SECOND; step++) {
        sound_tick();
        assert_piece_plays(source_of("pause"), step);
    }
    assert_silent();
    sound_pause(false);
    sound_tick();
    assert_piece_plays(tune, 1);
}

static void a_reset_silences_the_chip_at_once(void **state) {
    (void)state;
    start_coast();
    sound_play_effect(ASSET_EFFECT_BOMB);
    sound_tick();
    sound_reset();
    assert_silent();
    sound_tick();
    assert_silent();
}

static void music_keeps_its_tempo_at_50_hz(void **state) {
    (void)state;
    const music_piece *tune = start_coast();
    hw_is_50hz = true;
    for (int tick = 1; tick <= 50 * 120; tick++) {
        sound_tick();
        assert_piece_plays(tune, tick * 60 / 50 - 1);
    }
}

/* The strongest frequency within a semitone of `near`, by a windowed Fourier transform. */
static double cents_off(const int16_t *samples, int count, double near) {
    double best_power = 0;
    int best = 0;
    for (int cents = -100; cents <= 100; cents += 2) {
        double turn = 2 * G_PI * near * exp2(cents / 1200.0) / JUKEBOX_RATE;
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < count; i++) {
            double windowed = GINT16_FROM_LE(samples[i]) * sin(G_PI * i / count);
            real += windowed * cos(turn * i);
            imaginary += windowed * sin(turn * i);
        }
        if (hypot(real, imaginary) > best_power) {
            best_power = hypot(real, imaginary);
            best = cents;
        }
    }
    return best;
}

static void the_rendered_card_ends_on_a_d_in_tune(void **state) {
    (void)state;
    enum {
        FIRST_TICK = 70, /* after the echo has reached the same note */
        TICKS = 12,
        SAMPLES = JUKEBOX_RATE / SECOND
    };
    g_autoptr(GByteArray) wav =
        jukebox_wav(&(jukebox_piece){.id = ASSET_TUNE_CARD}, FIRST_TICK + TICKS);
    int16_t samples[TICKS * SAMPLES];
    memcpy(samples, wav->data + wav->len - sizeof samples, sizeof samples);
    assert_true(fabs(cents_off(samples, TICKS * SAMPLES, 1174.66)) <= 6);
    assert_true(fabs(cents_off(samples, TICKS * SAMPLES, 146.83)) <= 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_plays_as_written_then_loops_or_ends),
        cmocka_unit_test(stage_tunes_run_45_to_70_seconds_before_they_repeat),
        cmocka_unit_test(an_effect_borrows_a_channel_and_gives_it_back_in_time),
        cmocka_unit_test(an_effect_gives_way_only_to_its_equal_or_better),
        cmocka_unit_test(shots_are_heard_but_never_over_a_louder_note),
        cmocka_unit_test(a_pause_holds_the_tune_and_lets_effects_play),
        cmocka_unit_test(a_reset_silences_the_chip_at_once),
        cmocka_unit_test(music_keeps_its_tempo_at_50_hz),
        cmocka_unit_test(the_rendered_card_ends_on_a_d_in_tune),
    };
    return cmocka_run_group_tests(tests, read_sources, NULL);
}
