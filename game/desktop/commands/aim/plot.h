/* Error against bytes and against cycles, as a PNG file. It needs a font, but no display. */
#ifndef DESKTOP_AIM_PLOT_H
#define DESKTOP_AIM_PLOT_H

#include "game/desktop/commands/aim/choices.h"

bool plot_save_choices(const GArray *choices, const aim_budget *budget, const char *path,
                       GError **error);

#endif
