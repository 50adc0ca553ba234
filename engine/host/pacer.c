#include "engine/host/pacer.h"

#include <math.h>
#include <stdlib.h>

/* In frames. The steepest slew is also the most that locking can change the game's speed. */
#define LOCK_RANGE 0.25
#define LOCK_GAIN 0.1
#define STEEPEST_SLEW 0.005

/* Systems report 59.94 Hz as 59, and 119.88 Hz as 119. */
static int frame_rate(int refresh_rate) {
    int multiple = (refresh_rate + PACER_TICK_RATE / 2) / PACER_TICK_RATE * PACER_TICK_RATE;
    if (refresh_rate < PACER_TICK_RATE / 2) {
        return PACER_TICK_RATE;
    }
    return abs(refresh_rate - multiple) <= 1 ? multiple : refresh_rate;
}

void pacer_start(pacer_state *pacer, int refresh_rate, double now) {
    pacer->rate = frame_rate(refresh_rate);
    pacer->shown = pacer->rate;
    pacer->due = now;
}

pacer_frame pacer_next(pacer_state *pacer, double now) {
    pacer_frame frame = {.newest_share = 1};
    double late = (now - pacer->due) * pacer->rate;
    double missed = fmax(0, floor(late + LOCK_RANGE));
    late -= missed;
    if (late < -LOCK_RANGE) {
        frame.sleep = pacer->due - now;
    } else if (late < LOCK_RANGE) {
        pacer->due += fmax(-STEEPEST_SLEW, fmin(late * LOCK_GAIN, STEEPEST_SLEW)) / pacer->rate;
    }
    pacer->due += (1 + missed) / pacer->rate;

    pacer->shown += (int)fmin((1 + missed) * PACER_TICK_RATE, PACER_CATCH_UP_TICKS * pacer->rate);
    frame.ticks = (pacer->shown - 1) / pacer->rate;
    pacer->shown -= frame.ticks * pacer->rate;
    if (pacer->rate > PACER_TICK_RATE && pacer->shown < PACER_TICK_RATE) {
        frame.newest_share = (double)pacer->shown / PACER_TICK_RATE;
    }
    return frame;
}
