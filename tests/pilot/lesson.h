/* Checks that a stage's card tells the truth. Bring the game to one of the stage's patterns with
 * rig.h, and then fly two moves through it, each from a grid of starts. The ship holds its fire,
 * so only the move can save it. */
#ifndef TESTS_PILOT_LESSON_H
#define TESTS_PILOT_LESSON_H

#include "tests/pilot/rig.h"

/* What a move remembers during one flight. It starts as zeros, but for the number. */
typedef struct {
    int number; /* of the start */
    int tick;
    button_mask keys;
    int until; /* the tick on which the keys change */
    int bullets_seen;
} hand;

/* Every step'th pixel of a rectangle, edges included. */
typedef struct {
    int left;
    int top;
    int right;
    int bottom;
    int step;
    bool (*keeps)(point start); /* the starts that the lesson speaks of; NULL for all */
} start_grid;

typedef struct {
    const char *name;
    button_mask (*fly)(hand *state);
    start_grid starts; /* at least 24 */
} tactic;

/* The taught move must live for so many ticks from at least 90% of its starts, and the stale one,
 * which was right a stage ago, from under half. The game is left as it was. */
void lesson_check(tactic taught, tactic stale, int ticks);

button_mask move_stand(hand *state);

/* Waits until something is close, then dashes across its path, to the side with more room. How
 * close and how far differ from start to start. */
button_mask move_cut_across(hand *state);

/* Taps to the right from the first bullet on. */
button_mask move_stream(hand *state);

/* Drifts, and turns back once it has seen a new volley leave. */
button_mask move_feint(hand *state);

#endif
