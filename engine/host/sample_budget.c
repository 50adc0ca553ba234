#include "engine/host/sample_budget.h"

#include <math.h>

#define SMOOTHING 0.05
#define GAIN 0.02
#define WIDEST_STRETCH 16 /* samples: 2% of a tick */
#define STALLED_QUEUE (4 * SAMPLES_IN_HAND)

int sample_budget_next(sample_budget *budget, int queued) {
    if (queued == 0) {
        budget->surplus = 0;
        return SAMPLES_AT_MOST;
    }
    if (queued > STALLED_QUEUE) {
        return 0;
    }
    budget->surplus += (queued - SAMPLES_IN_HAND - budget->surplus) * SMOOTHING;
    double stretch = fmax(-WIDEST_STRETCH, fmin(-budget->surplus * GAIN, WIDEST_STRETCH));
    return SAMPLES_A_TICK + (int)lround(stretch);
}
