/* The aim methods as PNG files. They need a font, but no display. */
#ifndef DESKTOP_AIM_PICTURES_H
#define DESKTOP_AIM_PICTURES_H

#include "engine/aim/kit/custom.h"

/* Every method's miss distance over the whole domain, with a legend. `custom` may be NULL. */
bool pictures_save_heatmap(const aim_custom *custom, const char *path, GError **error);

/* One method, or `custom` if that is not NULL: the zones of targets that get the same shot, and the
 * velocities that it has. */
bool pictures_save_method(uint8_t method, const aim_custom *custom, const char *path,
                          GError **error);

#endif
