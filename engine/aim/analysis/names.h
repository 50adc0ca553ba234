/* The methods as people know them, on the desktop. */
#ifndef AIM_ANALYSIS_NAMES_H
#define AIM_ANALYSIS_NAMES_H

#include "engine/aim/aim.h"

extern const char *const aim_names[AIM_METHOD_COUNT + 1]; /* ends with NULL */
extern const char *const aim_summaries[AIM_METHOD_COUNT];

#endif
