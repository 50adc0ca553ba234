/* Panels and text over the picture. Positions and sizes are in the picture's own 256 by 192 units,
 * and are drawn at the window's full resolution. */
#ifndef PLATFORM_CANVAS_H
#define PLATFORM_CANVAS_H

#include <SDL_ttf.h>
#include <glib.h>
#include <stdbool.h>

typedef struct {
    SDL_Renderer *renderer;
    SDL_Rect area; /* the picture's, in the window: set it before drawing */
    TTF_Font *font;
    GHashTable *lines; /* textures of recent text */
} canvas_state;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} alignment;

typedef struct {
    float size;
    SDL_Color colour;
    alignment align;
} text_style;

/* Call canvas_close even after a failure. */
bool canvas_open(canvas_state *canvas, SDL_Renderer *renderer, GError **error);
void canvas_close(canvas_state *canvas);

/* After the renderer has lost its textures. */
void canvas_forget(canvas_state *canvas);

void canvas_fill(canvas_state *canvas, SDL_FRect box, SDL_Color colour);

/* One line of UTF-8, centred on the box's height, and made smaller if it would be too wide. */
void canvas_text(canvas_state *canvas, SDL_FRect box, text_style style, const char *text);

/* Text that wraps to the box's width, on a plate whose bottom middle is the box's. */
void canvas_caption(canvas_state *canvas, SDL_FRect box, text_style style, SDL_Color plate,
                    const char *text);

/* From the window's pixels. */
SDL_FPoint canvas_point(const canvas_state *canvas, SDL_Point pixel);

#endif
