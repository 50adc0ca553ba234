/* The aim methods as PNG files. They need a font, but no display. */
#ifndef SDL_AIM_PICTURES_H
#define SDL_AIM_PICTURES_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Every method's miss distance over the whole domain, with a legend. */
bool pictures_save_heatmap(const char *path, GError **error);

/* One method: the zones of targets that get the same shot, and the velocities that it has. */
bool pictures_save_method(uint8_t method, const char *path, GError **error);

#endif
