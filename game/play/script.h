/* Runs the scripts of game/play/stage_format.h. */
#ifndef PLAY_SCRIPT_H
#define PLAY_SCRIPT_H

#include "game/play/enemies.h"

/* The thread to run. It lasts for one call. */
typedef struct {
    script_thread *self;
    actor *body;
    uint8_t *timer;
} script_context;

extern script_context script;

/* Until the thread waits or ends. If the budget runs out first, it stays due. */
void script_run(void);

#endif
