/* Keeping field.load true, for the field's own files. */
#ifndef CORE_FIELD_LOAD_H
#define CORE_FIELD_LOAD_H

#include <stdbool.h>
#include <stdint.h>

/* After a change of the sky, the cover or the lasers, or the end of all bullets. */
void field_plan_load(void);

/* Whether field.room allows this load. If so, what it adds to field.load is taken from the room. */
bool field_make_room(uint16_t load);

#endif
