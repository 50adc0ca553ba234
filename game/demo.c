#include "game/demo.h"

#include "asset_ids.h"
#include "engine/core/asset.h"

#include <string.h>

demo_state demo;
choices_state choices;

void demo_begin(void) {
    choices.held = true;
    memcpy(&choices.setup, &game_setup, sizeof game_setup);
    memcpy(&game_setup, asset_open(ASSET_DEMO_ATTRACT), sizeof game_setup);
}

void demo_end(void) {
    if (choices.held) {
        choices.held = false;
        choices.setup.start = game_setup.start;
        choices.setup.seed = game_setup.seed;
        memcpy(&game_setup, &choices.setup, sizeof game_setup);
    }
}

button_mask demo_buttons(button_mask down) {
    if (!demo.span.ticks) {
        const demo_flight *flight = (const demo_flight *)asset_open(ASSET_DEMO_ATTRACT);
        memcpy(&demo.span, &flight->spans[demo.next_span++], sizeof demo.span);
    }
    if (down || !demo.span.ticks) {
        game_setup.start = START_TITLE;
        return down;
    }
    demo.span.ticks--;
    return demo.span.buttons;
}
