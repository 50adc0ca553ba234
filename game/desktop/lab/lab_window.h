/* The lab in the program's window. Play keeps one open while the arena is the current scene. */
#ifndef LAB_LAB_WINDOW_H
#define LAB_LAB_WINDOW_H

#include "engine/sdl/desktop.h"
#include "game/panel/view.h"

typedef struct lab_window lab_window;

/* Takes the view over, and sizes the window for the panel. Closing gives it its former size. */
lab_window *lab_window_open(desktop_state *desktop, lab_view *view);
void lab_window_close(lab_window *self);

void lab_window_handle(lab_window *self, const SDL_Event *event);

/* Before a tick: the arena's buttons that were clicked on the panel. */
button_mask lab_window_take_buttons(lab_window *self);
void lab_window_after_tick(lab_window *self);

/* Draws the panel over the whole window. */
void lab_window_draw(lab_window *self);

#endif
