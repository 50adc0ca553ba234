/* The meter: plays the released ROM in z80ex, and books every cycle of play to the payment that
 * covers it, by the rule in game/play/budget.h. It watches from outside, and costs the game
 * nothing.
 */
#ifndef METER_METER_H
#define METER_METER_H

#include "engine/replay/replay.h"
#include "engine/tools/z80/msx.h"
#include "game/tools/meter/ledger.h"

/* Of the frames in which no scene was loaded. */
typedef struct {
    uint32_t worst_cycles;
    uint32_t worst_tick;
    uint32_t dropped_frames;
    uint32_t first_dropped_tick;
    uint32_t overdrafts; /* ticks in which work that could not wait found too little budget */
    uint32_t first_overdraft_tick;
} meter_result;

/* Called after each tick. False ends the run as a failure. */
typedef bool meter_watcher(void *user, msx_machine *msx, uint32_t tick, GError **error);

typedef struct {
    const char *rom;
    GBytes *assets;         /* in place of its own; or NULL */
    const char *name;       /* of the replay, for the ledger */
    meter_watcher *watcher; /* may be NULL */
    void *user;
} meter_options;

bool meter_play(const meter_options *options, const replay *flight, ledger *book,
                meter_result *result, GError **error);

#endif
