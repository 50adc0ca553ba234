#include "game/play/effort.h"

uint8_t effort;

bool effort_exhaust(void) {
    effort = 0;
    return false;
}
