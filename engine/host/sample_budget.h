/* How many samples each tick gets. The sound card's clock and the monitor's never quite agree, so a
 * fixed number would in time run the queue dry or let the sound fall behind the picture. The PSG
 * is simply run a little longer or shorter: nothing is resampled, and the pitch stays true. */
#ifndef HOST_SAMPLE_BUDGET_H
#define HOST_SAMPLE_BUDGET_H

enum {
    SAMPLE_RATE = 48000,
    SAMPLES_A_TICK = 800,
    SAMPLES_A_PULL = 512,   /* the device takes this many at once */
    SAMPLES_IN_HAND = 1800, /* queued as a tick begins: enough to ride out a missed frame */
    SAMPLES_AT_MOST = SAMPLES_IN_HAND + SAMPLES_A_TICK
};

typedef struct {
    double surplus; /* smoothed, over SAMPLES_IN_HAND; start at 0 */
} sample_budget;

/* From 0 to SAMPLES_AT_MOST, given the samples that are still queued. */
int sample_budget_next(sample_budget *budget, int queued);

#endif
