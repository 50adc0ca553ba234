/* The most cycles that each of a picture's two frames takes, apart from the bullets, which they
 * share. For the field's own files. */
#ifndef CORE_FIELD_LOAD_H
#define CORE_FIELD_LOAD_H

#include "engine/core/field/cover.h"
#include "engine/core/field/cycles.h"
#include "engine/core/field/laser.h"
#include "engine/core/field/sky.h"

#define field_begin_load()                                                                         \
    ((uint16_t)(CYCLES_SEND + CYCLES_BEGIN_PICTURE + CYCLES_EMPTY + cover.most_send_cycles))

#define field_finish_load()                                                                        \
    ((uint16_t)(CYCLES_PRESENT + CYCLES_FINISH_PICTURE + sky.cycles + lasers.most_cycles +         \
                cover.most_draw_cycles))

/* What either may add to its share: a sweep, a near miss and a new lens. */
#define CYCLES_UNFORESEEN                                                                          \
    (FIELD_SWEEP_LIMIT * CYCLES_SWEEP / 2 + CYCLES_NEAR_TARGET + CYCLES_SEND_LENS)

#endif
