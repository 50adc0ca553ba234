/* A routine as one self-contained file, whose head says how to call it and what it costs. */
#ifndef AIM_KIT_SOURCE_H
#define AIM_KIT_SOURCE_H

#include "engine/aim/kit/routine.h"

/* The words of --calling, in the order of aim_calling. Ends with NULL. */
extern const char *const aim_calling_names[];

/* `format` is what the command that printed it needs added, such as " --format z80". Free it. */
char *aim_routine_source(const aim_routine *routine, listing_syntax syntax, const char *format);

#endif
