/* When to draw, and how many ticks to run, for 60 ticks a second on any monitor. It reads no clock:
 * times are passed in, in seconds.
 *
 * There is one frame for each refresh. Where presenting waits for the monitor, the pacer locks on
 * to it, so a 59.94 Hz monitor gets exactly one tick a refresh. Where it does not, the pacer says
 * how long to sleep. At 75 or 144 Hz some refreshes straddle two ticks, and show a mix of both, so
 * that every tick is lit for the same time and motion does not judder. */
#ifndef HOST_PACER_H
#define HOST_PACER_H

#define PACER_TICK_RATE 60

/* After a longer stall the game slows down, rather than running on unseen. */
#define PACER_CATCH_UP_TICKS 4

typedef struct {
    double due; /* when the next frame begins */
    int rate;   /* frames a second */
    int shown;  /* how long the newest tick has been lit: a whole tick is `rate` */
} pacer_state;

typedef struct {
    double sleep;        /* before anything else */
    int ticks;           /* to run before drawing */
    double newest_share; /* of the picture, up to 1; the rest is the tick before */
} pacer_frame;

/* refresh_rate is as the system reports it, or 0 if it does not. */
void pacer_start(pacer_state *pacer, int refresh_rate, double now);

/* Call it as soon as the last frame has been presented. */
pacer_frame pacer_next(pacer_state *pacer, double now);

#endif
