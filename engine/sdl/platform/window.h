/* The program's one window. Sizes are the display's real pixels, also on a high-DPI screen. */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include <SDL.h>
#include <glib.h>
#include <stdbool.h>

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    int scale; /* as last asked for; 0 is the largest that fits the screen */
} window_state;

/* Starts SDL's video, and fails if there is no display, unless SDL_VIDEODRIVER asks for none. */
bool window_find_display(GError **error);

/* Finds the display first. pixels is a PIXELS_... shape.
 * Call window_close even after a failure. */
bool window_open(window_state *window, int scale, int pixels, GError **error);
void window_close(window_state *window);

/* Sizes the window to hold the picture at that scale, or at the largest that the screen allows. */
void window_set_scale(window_state *window, int scale, int pixels);
int window_largest_scale(const window_state *window, int pixels);

void window_set_fullscreen(window_state *window, bool fullscreen);
bool window_is_fullscreen(const window_state *window);

/* Minimised, or taken off the screen. */
bool window_is_hidden(const window_state *window);

SDL_Point window_size(const window_state *window);

/* From a mouse event's coordinates. */
SDL_Point window_pixel_at(const window_state *window, int x, int y);

/* In hertz; 0 if unknown, or if presenting does not wait for the monitor. */
int window_refresh_rate(const window_state *window);

/* What has been drawn and not yet presented. Free it with SDL_FreeSurface. */
SDL_Surface *window_capture(const window_state *window);

/* For the windows opened from now on. The bytes are not copied. */
void window_set_icon(const void *png, size_t size);

#endif
