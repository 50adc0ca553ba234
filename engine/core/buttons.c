#include "engine/core/buttons.h"

enum {
    VERTICAL = BUTTON_UP | BUTTON_DOWN,
    HORIZONTAL = BUTTON_LEFT | BUTTON_RIGHT
};

buttons_state buttons;

void buttons_update(button_mask down) {
    if ((uint8_t)(down & VERTICAL) == VERTICAL) {
        down ^= VERTICAL;
    }
    if ((uint8_t)(down & HORIZONTAL) == HORIZONTAL) {
        down ^= HORIZONTAL;
    }
    buttons.pressed = down & (button_mask)~buttons.held;
    buttons.held = down;
}
