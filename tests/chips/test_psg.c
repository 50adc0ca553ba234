/* The PSG against its data sheet, and its output against the spectrum of an ideal square wave. */
#include "tests/unit.h"

#include "engine/chips/psg.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>

#define PI 3.14159265358979323846
#define ALIAS_LIMIT_DB (-70.0)
#define HIGHEST_HEARD_HZ 20000

enum {
    RATE = 48000,
    LENGTH = 16384,  /* samples analysed */
    WINDOW_BINS = 8, /* how far the window smears a line */
    MIXER = 7,
    VOLUME_A = 8,
    ALL_OFF = 0x3F,
    TONE_A = 0x3E,
    NOISE_A = 0x37
};

static psg_chip psg;
static psg_output output;
static int16_t samples[LENGTH];
static double spectrum[LENGTH / 2]; /* amplitudes */

static void start_tone(unsigned period, uint8_t volume, unsigned rate) {
    psg_reset(&psg);
    psg_output_init(&output, rate);
    psg_write(&psg, 0, (uint8_t)period);
    psg_write(&psg, 1, (uint8_t)(period >> 8));
    psg_write(&psg, MIXER, TONE_A);
    psg_write(&psg, VOLUME_A, volume);
}

static void run_steps(uint32_t steps) {
    while (steps) {
        steps -= psg_run(&psg, steps);
    }
}

/* A Fourier transform under a Blackman-Harris window, whose side lobes are at -92 dB. */
static void analyse(void) {
    static double complex data[LENGTH];
    for (unsigned i = 0; i < LENGTH; i++) {
        double a = 2 * PI * i / LENGTH;
        unsigned reversed = 0;
        for (unsigned bit = 1; bit < LENGTH; bit <<= 1) {
            reversed = reversed << 1 | ((i & bit) != 0);
        }
        data[reversed] =
            samples[i] * (0.35875 - 0.48829 * cos(a) + 0.14128 * cos(2 * a) - 0.01168 * cos(3 * a));
    }
    for (unsigned half = 1; half < LENGTH; half *= 2) {
        for (unsigned k = 0; k < half; k++) {
            double complex turn = cexp(-PI * k / half * (double complex)I);
            for (unsigned i = k; i < LENGTH; i += 2 * half) {
                double complex odd = turn * data[i + half];
                data[i + half] = data[i] - odd;
                data[i] += odd;
            }
        }
    }
    for (unsigned bin = 0; bin < LENGTH / 2; bin++) {
        spectrum[bin] = cabs(data[bin]);
    }
}

/* The first pass lets the DC offset die away. */
static void listen(void) {
    psg_render(&psg, &output, samples, LENGTH);
    psg_render(&psg, &output, samples, LENGTH);
    analyse();
}

static unsigned loudest_bin(void) {
    unsigned loudest = 0;
    for (unsigned bin = 0; bin < LENGTH / 2; bin++) {
        loudest = spectrum[bin] > spectrum[loudest] ? bin : loudest;
    }
    return loudest;
}

static double tone_hz(unsigned period) {
    return PSG_CLOCK_HZ / 16 / period;
}

static double loudness(unsigned period, uint8_t volume) {
    start_tone(period, volume, RATE);
    listen();
    return spectrum[loudest_bin()];
}

/* A square wave has only odd harmonics: anything else that can be heard is an alias. */
static double worst_alias(unsigned period, unsigned rate) {
    double fundamental = tone_hz(period) * LENGTH / rate;
    double worst = 0;
    for (unsigned bin = 0; bin < LENGTH / 2 && bin * rate < HIGHEST_HEARD_HZ * LENGTH; bin++) {
        if (fabs(fmod(bin, 2 * fundamental) - fundamental) > WINDOW_BINS && bin > WINDOW_BINS) {
            worst = fmax(worst, spectrum[bin]);
        }
    }
    return worst;
}

static void a_tone_sounds_at_the_clock_over_16_periods(void **state) {
    (void)state;
    static const unsigned periods[] = {10, 254, 0x0FFF};
    for (size_t i = 0; i < sizeof periods / sizeof *periods; i++) {
        loudness(periods[i], 15);
        assert_true(fabs(loudest_bin() - tone_hz(periods[i]) * LENGTH / RATE) <= 0.6);
    }
}

static void each_volume_step_is_3_db(void **state) {
    (void)state;
    double full = loudness(254, 15);
    for (uint8_t volume = 1; volume < 15; volume++) {
        assert_true(fabs(20 * log10(loudness(254, volume) / full) + 3.01 * (15 - volume)) < 0.1);
    }
    assert_true(loudness(254, 0) == 0);
}

static void no_tone_aliases_audibly(void **state) {
    (void)state;
    static const unsigned rates[] = {22050, 44100, 48000};
    static const unsigned periods[] = {1, 2, 3, 4, 5, 6, 7, 9, 13, 23, 47, 107, 254};
    double full = loudness(254, 15);
    double worst = 0;
    for (size_t r = 0; r < sizeof rates / sizeof *rates; r++) {
        for (size_t p = 0; p < sizeof periods / sizeof *periods; p++) {
            start_tone(periods[p], 15, rates[r]);
            listen();
            worst = fmax(worst, worst_alias(periods[p], rates[r]));
        }
    }
    print_message("worst alias: %.1f dB\n", 20 * log10(worst / full));
    assert_true(20 * log10(worst / full) < ALIAS_LIMIT_DB);
}

static void the_alias_measure_catches_plain_sampling(void **state) {
    (void)state;
    for (unsigned i = 0; i < LENGTH; i++) {
        samples[i] = fmod(i * tone_hz(47) / RATE, 1) < 0.5 ? 1000 : -1000;
    }
    analyse();
    assert_true(20 * log10(worst_alias(47, RATE) / spectrum[loudest_bin()]) > -30);
}

/* The data sheet's drawings: three ramps' time of each shape. */
static void envelopes_have_the_sixteen_shapes(void **state) {
    (void)state;
    static const char *const shapes[16] = {"\\__", "\\__", "\\__",   "\\__", "/__",   "/__",
                                           "/__",  "/__",  "\\\\\\", "\\__", "\\/\\", "\\^^",
                                           "///",  "/^^",  "/\\/",   "/__"};
    enum {
        PERIOD = 0x0103
    };
    psg_reset(&psg);
    psg_write(&psg, MIXER, ALL_OFF);
    psg_write(&psg, VOLUME_A, 0x10);
    psg_write(&psg, 11, PERIOD & 0xFF);
    psg_write(&psg, 12, PERIOD >> 8);
    for (uint8_t shape = 0; shape < 16; shape++) {
        psg_write(&psg, 13, shape);
        for (int i = 0; i < 3 * 16; i++) {
            char stroke = shapes[shape][i / 16];
            int ramp = stroke == '/' ? i % 16 : 15 - i % 16;
            assert_int_equal(psg_level(&psg, 0), stroke == '_' ? 0 : stroke == '^' ? 15 : ramp);
            run_steps(16 * PERIOD / PSG_CLOCKS_A_STEP); /* a ramp takes 256 clocks a period */
        }
    }
}

static void noise_is_a_maximal_17_bit_sequence(void **state) {
    (void)state;
    enum {
        SEQUENCE = (1 << 17) - 1,
        PERIOD = 3
    };
    psg_reset(&psg);
    psg_write(&psg, MIXER, NOISE_A);
    psg_write(&psg, VOLUME_A, 1);
    psg_write(&psg, 6, PERIOD);
    uint32_t first = psg.noise;
    unsigned ones = 0;
    for (unsigned i = 0; i < SEQUENCE; i++) {
        ones += psg_level(&psg, 0);
        run_steps(16 * PERIOD / PSG_CLOCKS_A_STEP);
    }
    assert_int_equal(psg.noise, first); /* SEQUENCE is prime, so no shorter cycle ends here */
    assert_int_equal(ones, 1 << 16);
}

static void a_gain_scales_its_own_channel_alone(void **state) {
    (void)state;
    double full = loudness(254, 15);
    start_tone(254, 15, RATE);
    output.gains[0] = 0.5F;
    output.gains[1] = 0;
    listen();
    assert_true(fabs(spectrum[loudest_bin()] / full - 0.5) < 0.001);
}

static void the_size_of_the_buffer_does_not_change_the_sound(void **state) {
    (void)state;
    static int16_t pieces[LENGTH];
    start_tone(107, 15, RATE);
    psg_render(&psg, &output, samples, LENGTH);
    start_tone(107, 15, RATE);
    for (size_t done = 0, size = 0; done + size <= LENGTH; done += size++) {
        psg_render(&psg, &output, pieces + done, size);
        for (size_t i = done; i < done + size; i++) {
            assert_true(abs(pieces[i] - samples[i]) <= 1);
        }
    }
}

static void three_channels_at_full_volume_do_not_clip(void **state) {
    (void)state;
    start_tone(0x0FFF, 15, RATE);
    psg_write(&psg, MIXER, ALL_OFF);
    psg_write(&psg, VOLUME_A + 1, 15);
    psg_write(&psg, VOLUME_A + 2, 15);
    psg_render(&psg, &output, samples, LENGTH);
    int peak = 0;
    for (unsigned i = 0; i < LENGTH; i++) {
        peak = samples[i] > peak ? samples[i] : peak;
    }
    assert_in_range(peak, INT16_MAX / 2, INT16_MAX - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tone_sounds_at_the_clock_over_16_periods),
        cmocka_unit_test(each_volume_step_is_3_db),
        cmocka_unit_test(no_tone_aliases_audibly),
        cmocka_unit_test(the_alias_measure_catches_plain_sampling),
        cmocka_unit_test(envelopes_have_the_sixteen_shapes),
        cmocka_unit_test(noise_is_a_maximal_17_bit_sequence),
        cmocka_unit_test(a_gain_scales_its_own_channel_alone),
        cmocka_unit_test(the_size_of_the_buffer_does_not_change_the_sound),
        cmocka_unit_test(three_channels_at_full_volume_do_not_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
