/* The lab's whole window: the panel, with a heading and the keys. It is laid out at a fixed size,
 * and drawn as large as a surface allows. */
#ifndef LAB_SCREEN_H
#define LAB_SCREEN_H

#include "game/panel/parts.h"

#include <cairo.h>
#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(lab_view, lab_view_free)

/* surface is a CAIRO_FORMAT_RGB24 image of any size. */
void lab_screen_draw(lab_view *view, cairo_surface_t *surface);

/* The place on the panel of a pixel of a surface of that size. */
point lab_screen_point(int width, int height, point pixel);

#endif
