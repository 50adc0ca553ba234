/* What the files of this folder give the session. */
#ifndef WEB_PARTS_H
#define WEB_PARTS_H

#include "engine/host/replay/frame.h"
#include "engine/host/score_list.h"

/* The game's own struct, as web_give_setup has left it. */
const void *setup_wanted(void);

const score_list *scores_known(void);
void scores_add_entry(const void *entry);

/* Just after power-on or a restart. It forgets the recording before. */
void recording_begin(void);
void recording_add(const recorded_tick *tick);

#endif
