#include "engine/host/trials.h"

static uint32_t count_up(uint32_t count, uint32_t more) {
    return count + more < TRIAL_COUNT_LIMIT ? count + more : TRIAL_COUNT_LIMIT;
}

void trials_add(trial_record *sum, const trial_record *gain) {
    sum->tries = count_up(sum->tries, gain->tries);
    sum->clears = count_up(sum->clears, gain->clears);
    if (gain->best > sum->best) {
        sum->best = gain->best;
    }
}
