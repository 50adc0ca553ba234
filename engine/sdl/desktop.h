/* The window, input, sound, clock and player's folder, which every screen of the program shares.
 * A screen is a loop of this shape:
 *
 *     while (!host->quit) {
 *         int ticks = desktop_wait(host);
 *         while (desktop_poll(host, &event)) { ... }
 *         for (; ticks > 0; ticks--) {
 *             machine_tick(input_take(&host->hands));
 *             desktop_take_tick(host);
 *         }
 *         desktop_draw_picture(host);
 *         desktop_present(host);
 *     }
 *
 * Input is read after the wait, so a key pressed before a tick shows in that tick's picture. */
#ifndef SDL_DESKTOP_H
#define SDL_DESKTOP_H

#include "engine/host/store/store.h"
#include "engine/sdl/platform/audio.h"
#include "engine/sdl/platform/input.h"
#include "engine/sdl/platform/notices.h"
#include "engine/sdl/platform/pacer.h"
#include "engine/sdl/platform/picture.h"
#include "engine/sdl/platform/window.h"

typedef struct {
    store *things;
    settings options;
    window view;
    picture screen; /* screen.newest holds the last tick's colour indices */
    canvas sheet;
    notices board;
    input hands;
    audio speaker;
    pacer clock;
    double newest_share; /* see pacer_frame */
    gint64 pointer_moved;
    bool wants_screenshot;
    bool quit;
} desktop;

/* A scale other than 0, and fullscreen, override the stored settings without changing them. */
desktop *desktop_open(int scale, bool fullscreen, GError **error);
void desktop_close(desktop *host);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(desktop, desktop_close)

/* Sleeps until the next frame, and returns how many ticks are due in it. That may be none. */
int desktop_wait(desktop *host);

/* The next event, which input has already seen. It keeps to itself the keys that work everywhere:
 * F11 and Alt+Enter for fullscreen, and F12 for a screenshot. */
bool desktop_poll(desktop *host, SDL_Event *event);

/* True for the loss of the window's focus or of a controller. */
bool desktop_was_interrupted(const SDL_Event *event);

/* After each tick: takes the machine's picture and plays its sound. */
void desktop_take_tick(desktop *host);

/* When no tick has run: takes the machine's picture as it stands, to be shown unmixed. */
void desktop_take_still(desktop *host);

/* Clears the window and draws the picture in its middle. */
void desktop_draw_picture(desktop *host);

/* Shows what was drawn, with any notice on top. */
void desktop_present(desktop *host);

/* Changes the window, and stores the choice. */
void desktop_set_fullscreen(desktop *host, bool fullscreen);

/* Shows a notice. A warning also goes to standard error. */
void desktop_say(desktop *host, const char *format, ...) G_GNUC_PRINTF(2, 3);
void desktop_say_saved(desktop *host, const char *what, const char *path);
void desktop_warn(desktop *host, const char *message);

/* An unused, dated path for a screenshot or an export, in the player's folder. Free it. */
char *desktop_capture_path(desktop *host, const char *extension);

#endif
