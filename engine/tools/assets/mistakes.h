/* Several mistakes in one GError, whose message has a line for each. */
#ifndef ASSETS_MISTAKES_H
#define ASSETS_MISTAKES_H

#include <glib.h>

/* Moves the lines of *found, if it is set, to the end of *all. A line that is there is left out. */
void mistakes_gather(GError **all, GError **found);

/* Hands *all on as a function's error. True if there is none. */
gboolean mistakes_hand_on(GError **all, GError **error);

#endif
