#include "game/demo.h"

#include "asset_ids.h"
#include "engine/core/asset.h"

#include <string.h>

demo_state demo;
choices_state choices;

void demo_begin(void) {
    choices.held = true;
    choices.difficulty = game_setup.difficulty;
    choices.aim = game_setup.aim;
    memcpy(&game_setup, asset_open(ASSET_DEMO_ATTRACT), sizeof game_setup);
}

void demo_end(void) {
    if (choices.held) {
        choices.held = false;
        game_setup.difficulty = choices.difficulty;
        game_setup.aim = choices.aim;
    }
}

button_mask demo_buttons(button_mask down) {
    if (!demo.span.ticks) {
        const demo_flight *flight = (const demo_flight *)asset_open(ASSET_DEMO_ATTRACT);
        memcpy(&demo.span, &flight->spans[demo.next_span++], sizeof demo.span);
    }
    if (down || !demo.span.ticks) {
        game_setup.start = START_TITLE;
        game_request_restart();
        return down;
    }
    demo.span.ticks--;
    return demo.span.buttons;
}
