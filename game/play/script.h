/* Runs the scripts of game/play/stage_format.h. */
#ifndef PLAY_SCRIPT_H
#define PLAY_SCRIPT_H

#include "game/play/actors.h"

/* Until the thread waits or ends. False if the effort ran out first; the thread then stays due. */
bool script_run(uint8_t thread, actor *owner);

#endif
