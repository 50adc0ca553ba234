/* Work on replays that can take seconds. It runs on a thread, while the window stays alive and
 * says what is going on. A failure becomes a warning. */
#ifndef SDL_CHORES_H
#define SDL_CHORES_H

#include "engine/host/replay/player.h"
#include "engine/sdl/desktop.h"

/* NULL on failure. */
player *chore_open_replay(desktop *host, const char *path);

/* Films so many ticks from the player's position, into the player's folder. */
void chore_export_gif(desktop *host, player *playback, uint32_t ticks);

#endif
