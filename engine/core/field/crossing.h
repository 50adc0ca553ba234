/* For the field's own files. */
#ifndef CORE_FIELD_CROSSING_H
#define CORE_FIELD_CROSSING_H

#include <stdbool.h>

/* The target has moved to another quarter, which is clear. Whether on the way it changed places
 * with a bullet, or cut between two quarters of a slanted beam. */
bool field_target_has_crossed(void);

/* While the cells hold half a picture: whether the lens, which holds the shown one round the
 * target's last place, is deadly where the target is now. */
bool field_target_is_on_lens(void);

#endif
