/* When each aimed bullet is to be looked at. */
#include "game/play/outwit.h"

enum {
    AGENDA_TRIES = 6
};

outwit_state outwit;

/* The first free place on the agenda from `due` on, or the last that is tried. */
static uint8_t find_place(uint8_t due) {
    uint8_t last = due + AGENDA_TRIES - 1;
    while (outwit.agenda[due] && due != last) {
        due++;
    }
    return due;
}

void outwit_schedule(uint8_t slot, uint8_t ticks_ahead) {
    static uint8_t own;
    static uint8_t due;
    own = slot;
    due = find_place(outwit.clock + ticks_ahead);
    if (!outwit.agenda[due]) {
        outwit.agenda[due] = own;
        outwit.cases[(uint8_t)(own - FIRST_BULLET)].due = due;
    }
}
