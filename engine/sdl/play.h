/* The game in the window: ticks it, and stops it under the menu. */
#ifndef SDL_PLAY_H
#define SDL_PLAY_H

#include "engine/sdl/menu/menu.h"
#include "engine/sdl/play_mods.h"

/* Something of the game's own that takes over the window at times, such as a panel of controls.
 * `shown` is whatever after_tick last returned. The others are called only while it is not NULL. */
typedef struct play_overlay {
    void *(*after_tick)(void *shown, desktop_state *desktop); /* opens, updates or closes it */
    void (*handle)(void *shown, const SDL_Event *event);
    button_mask (*take_buttons)(void *shown); /* those clicked since the last tick */
    void (*draw)(void *shown);
    void (*close)(void *shown);
} play_overlay;

void play_set_overlay(const play_overlay *overlay);

/* Opens the window and plays until the player quits. Returns the exit status. scale and fullscreen
 * are as for desktop_open; record_path may be NULL. */
int play_run(const void *setup, int scale, bool fullscreen, const char *record_path);

/* The menu hides a fight, so afterwards the picture stands still for this long. */
#define PLAY_READY_TICKS 45

typedef struct {
    desktop_state *desktop;
    session_state *session;
    menu_state menu;
    void *overlay; /* while it is shown */
    play_mods mods;
    const char *record_path;
    gesture_reader gestures;
    int ready_ticks; /* left of PLAY_READY_TICKS */
    bool resumes_with_focus;
} play_state;

/* The parts of play_run. A frame reads the input, runs the ticks and draws, short of presenting. */
bool play_begin(play_state *play, desktop_state *desktop, const void *setup,
                const char *record_path, GError **error);
void play_frame(play_state *play, int ticks);
bool play_end(play_state *play, GError **error);

#endif
