#include "engine/core/field/load.h"

#include "engine/core/field/cover.h"
#include "engine/core/field/cycles.h"
#include "engine/core/field/laser.h"
#include "engine/core/field/sky.h"

/* A picture's two frames share the bullets so that they take equally long. With few bullets, the
 * frame that has more of the other work decides. */
void field_plan_load(void) {
    static uint16_t first;
    static uint16_t second;
    first = CYCLES_SEND + CYCLES_BEGIN_PICTURE + CYCLES_EMPTY;
    first += cover.most_send_cycles;
    second = CYCLES_PRESENT + CYCLES_FINISH_PICTURE;
    second += sky.cycles;
    second += lasers.most_cycles;
    second += cover.most_draw_cycles;
    field.least_load = first > second ? first : second;
    first = first / 2 + second / 2;
    first += 3 * CYCLES_STEP_POOL / 2; /* only one look is split between the frames */
    first += CYCLES_FOR(field_pools[0].count + field_pools[1].count, FIELD_BULLET_LOAD);
    field.shared_load = first;
    field.load = first > field.least_load ? first : field.least_load;
}

bool field_make_room(uint16_t load) {
    static uint16_t added;
    added = load;
    if (added <= field.load) {
        return true;
    }
    added -= field.load;
    if (added > field.room) {
        return false;
    }
    field.room -= added;
    field.load += added;
    return true;
}
