/* A trial: the cartridge and the desktop, both holding the same mod, play replays side by side
 * under the meter. */
#ifndef METER_TRIAL_H
#define METER_TRIAL_H

#include "game/tools/meter/meter.h"

typedef struct trial trial;

/* Compiles the mod, which may be NULL, over the data folder. The desktop's machine keeps those
 * assets until the trial is freed, and needs others after that. */
trial *trial_new(const char *data, const char *mod, GError **error);
void trial_free(trial *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(trial, trial_free)

/* Plays on the code of options->rom. Fails at the first byte of state or VRAM that differs. The
 * options' watcher sees both machines after each tick. */
bool trial_play(const trial *run, const meter_options *options, const replay *recording,
                ledger *book, meter_result *result, GError **error);

#endif
