#include "game/demo.h"

#include "asset_ids.h"
#include "engine/core/asset.h"

#include <string.h>

demo_state demo;

void demo_begin(void) {
    memcpy(&game_setup, asset_open(ASSET_DEMO_ATTRACT), sizeof game_setup);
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
