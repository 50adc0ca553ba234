/* Short messages at the foot of the picture, one after another. */
#ifndef PLATFORM_NOTICES_H
#define PLATFORM_NOTICES_H

#include "engine/sdl/platform/canvas.h"

/* Start it as zeros. */
typedef struct {
    GQueue waiting; /* the first is on screen */
    int age;        /* of the first, in ticks */
} notices_state;

void notices_free(notices_state *notices);

/* Takes the text, which came from g_malloc. */
void notices_add(notices_state *notices, char *text);

void notices_advance(notices_state *notices, int ticks);
void notices_draw(const notices_state *notices, canvas_state *canvas);

#endif
