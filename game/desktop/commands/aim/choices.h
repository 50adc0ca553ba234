/* Everything that an MSX programmer could take away, and which of it is worth taking. */
#ifndef DESKTOP_AIM_CHOICES_H
#define DESKTOP_AIM_CHOICES_H

#include "game/desktop/commands/aim/sheet.h"

#include <glib.h>

typedef struct {
    int bytes;      /* code and tables */
    int cycles;     /* at worst */
    int directions; /* exactly so many; 0 for any */
    bool velocity;  /* count to a velocity, not only to a direction */
} aim_budget;

typedef struct {
    sheet_row row;
    double error; /* the mean, in degrees, not rounded */
    int bytes;
    int cycles;
    bool fits;
    bool best; /* it fits, and no other that fits is as good in all three ways */
} aim_choice;

/* An array of aim_choice, the most accurate first: the library's methods, and radars with cells of
 * every power of two. NULL, with an error, if they cannot be measured. */
GArray *aim_choices(const aim_budget *budget, GError **error);

/* The one that is over the budget by the smallest factor. */
const aim_choice *aim_nearest_choice(const GArray *choices, const aim_budget *budget);

#endif
