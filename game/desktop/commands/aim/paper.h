/* A picture with words on it, saved as a PNG file. It needs a font, but no display. */
#ifndef DESKTOP_AIM_PAPER_H
#define DESKTOP_AIM_PAPER_H

#include "engine/sdl/platform/canvas.h"

/* Colours are 0xRRGGBB. */
enum {
    PAPER_BACKGROUND = 0x181C28,
    PAPER_INK = 0xE8ECF4,
    PAPER_FAINT = 0x586078,
    PAPER_MARK = 0xFCA830,
    PAPER_LINE = 32 /* the height of a line of text */
};

typedef struct paper paper;

void paper_fill(paper *p, int x, int y, int width, int height, uint32_t colour);
void paper_write(paper *p, int x, int y, int width, alignment align, const char *text);

bool paper_save(int width, int height, void (*draw)(paper *p, const void *context),
                const void *context, const char *path, GError **error);

#endif
