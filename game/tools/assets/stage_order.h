/* stages.txt: the stages in order, each as the name of its waves file. */
#ifndef ASSETS_STAGE_ORDER_H
#define ASSETS_STAGE_ORDER_H

#include "engine/tools/assets/sources.h"

/* NULL if there is no waves file of that name. */
typedef source_file *waves_finder(void *context, const char *name);

/* Up to STAGE_LIMIT source_files, to be freed as an array. A line that names none is left out, and
 * added to *mistakes (mistakes.h). NULL if the file is of no use at all. */
GPtrArray *stage_order_read(const char *path, waves_finder *find, void *context, GError **mistakes,
                            GError **error);

#endif
