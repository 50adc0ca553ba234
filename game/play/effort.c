#include "game/play/effort.h"

uint8_t effort;
bool effort_is_owed;

bool effort_owe(void) {
    effort_is_owed = true;
    return false;
}
