/* When each aimed bullet is to be looked at. */
#include "game/play/outwit.h"

enum {
    AGENDA_TRIES = 6
};

outwit_state outwit;

void outwit_schedule(uint8_t slot, uint8_t ticks_ahead) {
    static uint8_t due;
    due = outwit.clock + ticks_ahead;
    for (uint8_t tries = AGENDA_TRIES; tries; tries--, due++) {
        if (!outwit.agenda[due]) {
            outwit.agenda[due] = slot;
            outwit.cases[(uint8_t)(slot - FIRST_BULLET)].due = due;
            return;
        }
    }
}

void outwit_watch(const actor *bullet) {
    uint8_t offset = (uint8_t)((const uint8_t *)bullet - (const uint8_t *)&actors[FIRST_BULLET]);
    outwit_schedule((uint8_t)(FIRST_BULLET + offset / (uint8_t)sizeof *bullet), 0);
}
