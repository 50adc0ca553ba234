/* Shows a replay in the window, with pause, fast-forward, seek and GIF clips. */
#ifndef SDL_VIEWER_H
#define SDL_VIEWER_H

#include "engine/host/replay/playback.h"
#include "engine/sdl/desktop.h"
#include "engine/sdl/menu/gesture.h"

/* Returns when the player leaves the viewer or quits. */
void viewer_watch(desktop_state *desktop, playback_state *playback);

/* "M:SS". Free it. */
char *viewer_format_time(uint32_t ticks);

/* Start it as zeros, but for desktop and playback. */
typedef struct {
    desktop_state *desktop;
    playback_state *playback;
    gesture_reader gestures;
    int doublings; /* of the speed */
    int idle_ticks;
    bool paused;
    bool dragging;
    bool done;
} viewer_state;

/* One frame of viewer_watch, short of presenting it. */
void viewer_frame(viewer_state *viewer, int ticks);

#endif
