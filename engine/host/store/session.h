/* Play that is remembered: call session_tick in place of machine_tick, and every run is recorded
 * and every high score and practice record stored. The store must outlive the session. */
#ifndef STORE_SESSION_H
#define STORE_SESSION_H

#include "engine/host/store/store.h"

typedef struct session_state session_state;

/* Powers the machine on with the stored high scores. With a `record_path`, everything from now to
 * session_end is also recorded there; NULL is returned if that file cannot be written. */
session_state *session_begin(store_state *store, const void *setup, const char *record_path,
                             GError **error);

/* Between two ticks the machine may be lent to a playback, if it is saved and restored. */
void session_tick(session_state *session, button_mask down);

/* The player's record in a trial, this session included. */
trial_record session_record(const session_state *session, const char *key);

/* Stores the run in progress as it stands, so that a list of runs shows it. It goes on. */
void session_store_run(session_state *session);

/* Stores the run in progress and any high score that it has earned, and frees the session. It does
 * not look at the machine. False if `record_path` was not written. */
bool session_end(session_state *session, GError **error);

#endif
