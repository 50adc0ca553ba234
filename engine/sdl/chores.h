/* Work on replays that can take seconds. It runs on a thread, while the window stays alive and
 * says what is going on. A failure becomes a warning. */
#ifndef SDL_CHORES_H
#define SDL_CHORES_H

#include "engine/host/replay/playback.h"
#include "engine/sdl/desktop.h"

/* NULL on failure. */
playback_state *chore_open_replay(desktop_state *desktop, const char *path);

/* Films so many ticks from the playback's position, into the player's folder. */
void chore_export_gif(desktop_state *desktop, playback_state *playback, uint32_t ticks);

#endif
