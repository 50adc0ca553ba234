/* game/panel/pen.h on cairo. */
#ifndef LAB_CAIRO_PEN_H
#define LAB_CAIRO_PEN_H

#include "game/panel/pen.h"

#include <cairo.h>

/* Until cairo_pen_close the pen draws on this surface, with the panel placed by `matrix`. */
void cairo_pen_open(cairo_surface_t *surface, const cairo_matrix_t *matrix);
void cairo_pen_close(void);

#endif
