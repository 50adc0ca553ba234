/* For the field's own files. */
#ifndef CORE_FIELD_STEERING_H
#define CORE_FIELD_STEERING_H

#include "engine/core/field/volley.h"

/* Any order but VOLLEY_FIRE, as far as volley_work.left goes. Returns whether it is done. */
bool volley_carry_out_steering(volley_order *first);

#endif
