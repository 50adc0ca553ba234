/* The lab without a window: ticks, a still picture and an animated tour. */
#ifndef LAB_EXPORT_H
#define LAB_EXPORT_H

#include "game/desktop/lab/screen.h"

/* Ticks with no button held. */
void lab_run_ticks(lab_view *view, long ticks);

/* The write is atomic. */
bool lab_save_csv(const lab_view *view, const char *path, GError **error);

/* width is in pixels; the height follows from the panel's shape. */
bool lab_save_png(lab_view *view, int width, const char *path, GError **error);

/* An animated GIF in which the ship is carried round the turret and the heat maps are shown. */
bool lab_save_tour(lab_view *view, int width, const char *path, GError **error);

#endif
