#include "game/play/kernels/actors_search.h"

#include <stddef.h>

actor *actors_find_free(uint8_t first, uint8_t count) {
    for (actor *one = &actors[first]; count; count--, one++) {
        if (!one->traits.flags) {
            return one;
        }
    }
    return NULL;
}

uint16_t actors_vital_strength(void) {
    uint16_t strength = 0;
    for (uint8_t slot = FIRST_ENEMY; slot < (uint8_t)(FIRST_ENEMY + ENEMY_SLOTS); slot++) {
        if (actors[slot].traits.flags & ACTOR_VITAL) {
            strength += actors[slot].traits.strength;
        }
    }
    return strength;
}
