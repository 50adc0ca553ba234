/* The game in the window: ticks it, and stops it under the menu. */
#ifndef SDL_PLAY_H
#define SDL_PLAY_H

#include "engine/sdl/menu/menu.h"
#include "game/desktop/lab/lab_window.h"

/* Opens the window and plays until the player quits. Returns the exit status. scale and fullscreen
 * are as for desktop_open; record_path may be NULL. */
int play_run(const game_setup_state *setup, int scale, bool fullscreen, const char *record_path);

/* The menu hides a fight, so afterwards the picture stands still for this long. */
#define PLAY_READY_TICKS 45

typedef struct {
    desktop *host;
    session *session;
    menu panel;
    lab_window *lab; /* while the arena is the current scene */
    gesture_reader gestures;
    int ready_ticks; /* left of PLAY_READY_TICKS */
    bool resumes_with_focus;
} play;

/* The parts of play_run. A frame reads the input, runs the ticks and draws, short of presenting. */
bool play_begin(play *game, desktop *host, const game_setup_state *setup, const char *record_path,
                GError **error);
void play_frame(play *game, int ticks);
bool play_end(play *game, GError **error);

#endif
