/* From the PSG's levels to samples. Each change of level adds the slope of a band-limited step to
 * the samples ahead; a leaky sum of the slopes is the sound without its DC offset. */
#include "engine/chips/psg.h"

#include <math.h>
#include <string.h>

#define PI 3.14159265358979323846
#define CUTOFF 0.41 /* of the sample rate, so that the filter has closed by half of it */
#define HIGH_PASS_HZ 15.0
#define CHANNEL_PEAK 9000.0F /* three channels and the ringing of their edges fit 16 bits */
#define INAUDIBLE 1e-6F

/* 3 dB from one level to the next. */
static const float amplitudes[16] = {0.0F,    0.0078F, 0.0110F, 0.0156F, 0.0221F, 0.0312F,
                                     0.0442F, 0.0625F, 0.0884F, 0.1250F, 0.1768F, 0.2500F,
                                     0.3536F, 0.5000F, 0.7071F, 1.0F};

/* A sinc under a Blackman window. time is in samples from its centre. */
static double impulse(double time) {
    double angle = 2 * PI * time / PSG_EDGE_TAPS;
    double window = 0.42 + 0.5 * cos(angle) + 0.08 * cos(2 * angle);
    double turn = 2 * PI * CUTOFF * time;
    return fabs(turn) < 1e-9 ? window : window * sin(turn) / turn;
}

static void shape_edge(float *taps, double delay) {
    double values[PSG_EDGE_TAPS];
    double total = 0;
    for (int tap = 0; tap < PSG_EDGE_TAPS; tap++) {
        values[tap] = impulse(tap + 1 - PSG_EDGE_TAPS / 2.0 - delay);
        total += values[tap];
    }
    for (int tap = 0; tap < PSG_EDGE_TAPS; tap++) {
        taps[tap] = (float)(values[tap] / total);
    }
}

void psg_output_init(psg_output *output, unsigned rate) {
    *output = (psg_output){
        .gains = {1, 1, 1},
        .samples_a_step = rate * (PSG_CLOCKS_A_STEP / PSG_CLOCK_HZ),
        .leak = (float)exp(-2 * PI * HIGH_PASS_HZ / rate),
    };
    for (int phase = 0; phase <= PSG_EDGE_PHASES; phase++) {
        shape_edge(output->edges[phase], (double)phase / PSG_EDGE_PHASES);
    }
}

/* output->time is less than 1 here. */
static void follow_level(const psg_chip *psg, psg_output *output) {
    float level = 0;
    for (unsigned channel = 0; channel < PSG_CHANNEL_COUNT; channel++) {
        level += output->gains[channel] * amplitudes[psg_level(psg, channel)];
    }
    if (level == output->level) {
        return;
    }
    float rise = (level - output->level) * CHANNEL_PEAK;
    int phase = (int)(output->time * PSG_EDGE_PHASES);
    float late = rise * (float)(output->time * PSG_EDGE_PHASES - phase);
    for (unsigned tap = 0; tap < PSG_EDGE_TAPS; tap++) {
        output->pending[output->next + tap] +=
            (rise - late) * output->edges[phase][tap] + late * output->edges[phase + 1][tap];
    }
    output->level = level;
}

static int16_t take_sample(psg_output *output) {
    float sum = output->sum * output->leak + output->pending[output->next];
    output->sum = fabsf(sum) < INAUDIBLE ? 0 : sum; /* subnormal floats are slow */
    if (++output->next == PSG_EDGE_TAPS) {
        size_t half = sizeof output->pending / 2;
        memcpy(output->pending, output->pending + PSG_EDGE_TAPS, half);
        memset(output->pending + PSG_EDGE_TAPS, 0, half);
        output->next = 0;
    }
    return (int16_t)lrintf(sum > INT16_MAX ? INT16_MAX : sum < INT16_MIN ? INT16_MIN : sum);
}

void psg_render(psg_chip *psg, psg_output *output, int16_t *samples, size_t count) {
    for (size_t done = 0; done < count; done++) {
        while (output->time < 1) {
            follow_level(psg, output);
            /* Stop at the end of the buffer, so that the next register write is heard on time. */
            double room = ((double)(count - done) - output->time) / output->samples_a_step;
            uint32_t limit = room < UINT16_MAX ? (uint32_t)room + 1 : UINT16_MAX;
            output->time += psg_run(psg, limit) * output->samples_a_step;
        }
        output->time -= 1;
        samples[done] = take_sample(output);
    }
}
