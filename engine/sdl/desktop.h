/* The window, input, sound, clock and player's folder, which play and the replay viewer share.
 * Each is a loop of this shape:
 *
 *     while (!desktop->quit) {
 *         int ticks = desktop_wait(desktop);
 *         while (desktop_poll(desktop, &event)) { ... }
 *         for (; ticks > 0; ticks--) {
 *             machine_tick(input_take(&desktop->input));
 *             desktop_take_tick(desktop);
 *         }
 *         if (desktop_begin_drawing(desktop)) {
 *             desktop_draw_picture(desktop);
 *         }
 *         desktop_present(desktop);
 *     }
 *
 * Input is read after the wait, so a key pressed before a tick shows in that tick's picture. */
#ifndef SDL_DESKTOP_H
#define SDL_DESKTOP_H

#include "engine/host/pacer.h"
#include "engine/host/store/store.h"
#include "engine/sdl/platform/audio.h"
#include "engine/sdl/platform/input.h"
#include "engine/sdl/platform/notices.h"
#include "engine/sdl/platform/picture.h"
#include "engine/sdl/platform/window.h"

typedef struct {
    store_state *store;
    settings options;
    window_state window;
    picture_state picture; /* picture.newest holds the last tick's colour indices */
    canvas_state canvas;
    notices_state notices;
    input_state input;
    audio_state audio;
    pacer_state pacer;
    double newest_share; /* see pacer_frame */
    gint64 pointer_moved;
    bool has_changed;   /* since it was last shown; set it for what only the caller knows of */
    bool is_drawing;    /* from desktop_begin_drawing until desktop_present */
    bool holds_notices; /* they wait unseen, as during a fight */
    bool wants_screenshot;
    bool quit;
} desktop_state;

/* A scale other than 0, and fullscreen, override the stored settings without changing them. */
desktop_state *desktop_open(int scale, bool fullscreen, GError **error);
void desktop_close(desktop_state *desktop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(desktop_state, desktop_close)

/* Sleeps until the next frame, and returns how many ticks are due in it. That may be none. */
int desktop_wait(desktop_state *desktop);

/* The next event, which input has already seen. It keeps to itself the keys that work everywhere:
 * F11 and Alt+Enter for fullscreen, and F12 for a screenshot. */
bool desktop_poll(desktop_state *desktop, SDL_Event *event);

/* True when the window is hidden or loses the focus, or a controller is unplugged. */
bool desktop_was_interrupted(const SDL_Event *event);

/* After each tick: takes the machine's picture and plays its sound. */
void desktop_take_tick(desktop_state *desktop);

/* When no tick has run: takes the machine's picture as it stands, to be shown unmixed. */
void desktop_take_still(desktop_state *desktop);

/* False if the window is hidden, or shows all that there is to show: then draw nothing. An event,
 * a new picture and a notice all count as changes. */
bool desktop_begin_drawing(desktop_state *desktop);

/* Clears the window and draws the picture in its middle. */
void desktop_draw_picture(desktop_state *desktop);

/* Shows what was drawn, if anything, with the notices on top. */
void desktop_present(desktop_state *desktop);

/* Changes the window, and stores the choice. */
void desktop_set_fullscreen(desktop_state *desktop, bool fullscreen);

/* Shows a notice. A warning also goes to standard error. */
void desktop_say(desktop_state *desktop, const char *format, ...) G_GNUC_PRINTF(2, 3);
void desktop_say_saved(desktop_state *desktop, const char *what, const char *path);
void desktop_warn(desktop_state *desktop, const char *message);

/* An unused, dated path for a screenshot or an export, in the player's folder. Free it. NULL,
 * with a warning, if there is no folder for it. */
char *desktop_capture_path(desktop_state *desktop, const char *extension);

#endif
