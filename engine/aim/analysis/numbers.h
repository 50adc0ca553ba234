/* What GLib would give, for code that must build with the C library alone. */
#ifndef AIM_ANALYSIS_NUMBERS_H
#define AIM_ANALYSIS_NUMBERS_H

#include <math.h>
#include <stddef.h>
#include <sys/param.h> /* MIN and MAX */

#define HELD_TO(value, least, most) MAX(least, MIN(value, most))
#define LENGTH_OF(array) (sizeof(array) / sizeof *(array))

#endif
