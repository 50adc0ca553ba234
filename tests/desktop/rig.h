/* The desktop game under a test's control: frames run when the test says so, never by the clock,
 * and the player's folder is a temporary one. */
#ifndef TESTS_DESKTOP_RIG_H
#define TESTS_DESKTOP_RIG_H

#include "engine/sdl/play.h"
#include "tests/support/scratch.h"

#define RIG_SCALE 2

extern desktop_state *rig_desktop;
extern play_state rig_game;

/* cmocka fixtures. The first makes an empty home, and chooses SDL's dummy drivers. */
int rig_set_up(void **state);
int rig_tear_down(void **state);

#define rig_test(test) cmocka_unit_test_setup_teardown(test, rig_set_up, rig_tear_down)

/* For main: starts the program again on an X server of its own, so that it never types on the
 * user's. */
void rig_use_own_display(int argc, char **argv);

/* Fails unless the command line succeeds. */
void rig_command(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Runs frames of so many ticks until the X server's events have had their effect. */
#define RIG_AWAIT(condition, ticks)                                                                \
    for (gint64 began = g_get_monotonic_time(); !(condition); play_frame(&rig_game, ticks)) {      \
        assert_true(g_get_monotonic_time() - began < 120 * G_USEC_PER_SEC);                        \
        g_usleep(G_USEC_PER_SEC / 100);                                                            \
    }

/* start is a START_... value. */
void rig_open(uint8_t start);
void rig_close(void);

/* Frames of one tick each. */
void rig_frames(int count);

/* Opens a run, and waits until the ship answers the controls. */
void rig_take_off(void);

void rig_key(SDL_Scancode key, bool down);

/* Down and up, and then a frame. */
void rig_tap(SDL_Scancode key);
void rig_taps(SDL_Scancode key, int count);

void rig_window_event(SDL_WindowEventID what);

/* Moves down the open menu to the row with this label, and no further. */
void rig_go_to(const char *label);
void rig_choose(const char *label);

/* Closes the menu, and waits until the game goes on. */
void rig_resume(void);

/* What the plate of notices says, seen or not. It is never freed. */
const char *rig_notices(void);

/* What has been drawn, as 0xRRGGBB. */
uint32_t rig_pixel(const SDL_Surface *capture, int x, int y);

/* Fails unless the window shows the machine's picture, every pixel a square of one colour. */
void rig_assert_shows_machine(int scale, int left, int top);

/* A path in the temporary home. It is never freed. */
const char *rig_path(const char *name);

/* The one screenshot or export there is, or NULL. It is never freed. */
const char *rig_only_capture(void);

#endif
