/* Work that can take seconds (engine/text/progress.h), done under the window. Once it has lasted a
 * moment the window shows how far it is, and Esc, a controller's B or quitting cancels it. */
#ifndef SDL_CHORES_H
#define SDL_CHORES_H

#include "engine/host/replay/playback.h"
#include "engine/sdl/desktop.h"
#include "engine/text/progress.h"

typedef struct {
    desktop_state *desktop;
    progress_watcher outer;
    gint64 next_drawing;
    bool was_shown; /* and so took the events of that time */
} chore;

/* With no desktop, one is opened if the work lasts. The caller finds it in the chore, and closes
 * it. */
void chore_begin(chore *job, desktop_state *desktop);
void chore_end(chore *job);

/* These two turn a failure into a warning. NULL on failure, or if it is cancelled. */
playback_state *chore_open_replay(desktop_state *desktop, const char *path);

/* Films so many ticks from the playback's position, into the player's folder. */
void chore_export_gif(desktop_state *desktop, playback_state *playback, uint32_t ticks);

#endif
