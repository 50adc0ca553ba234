/* Counts how the player fares in a game's trials (descriptor.h). It needs the C library alone: the
 * front end keeps the sums, by key, wherever it keeps things. */
#ifndef HOST_TRIALS_H
#define HOST_TRIALS_H

#include "engine/descriptor/descriptor.h"

#define TRIAL_COUNT_LIMIT 999999999 /* tries and clears stop here */

typedef struct {
    char key[TRIAL_KEY_SIZE];
    uint32_t tries;
    uint32_t clears;
    uint32_t best; /* the most points won in a try that reached the trial's end */
} trial_record;

/* Start it as zeros, when the machine is powered on. */
typedef struct {
    uint8_t restarts;
    uint8_t step;
    char key[TRIAL_KEY_SIZE]; /* of the trial under way, or empty */
    uint32_t points_before;
} trial_watcher;

/* Call it after each tick of play. True if the tick gave something to add to a record. */
bool trials_watch(trial_watcher *watcher, trial_record *gain);

void trials_add(trial_record *sum, const trial_record *gain);

#endif
