#include "game/play/field.h"

#include "game/looks.h"
#include "game/play/budget.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kernels/field_step.h"
#include "game/play/kit.h"

#include <string.h>

field_state field;
muzzle_place muzzle;

void field_clear(void) {
    field.count = 0;
    memset(field.bullets, 0, sizeof *field.bullets);
}

void field_tick(void) {
    uint8_t leavers = field_step();
    field.drawn = true;
    if (leavers) {
        budget_deduct_each(PRICE_EACH_LEAVER, leavers);
    }
}

void field_draw_lens(void) {
    sprites_add((uint8_t)(sweep.ship_x + 4) & 0xF8, (uint8_t)(sweep.ship_y + 4) & 0xF8,
                PATTERN(SLOT_LENS), look_colours[field.method]);
}

void field_present(void) {
    if (!field.drawn) {
        return;
    }
    field.drawn = false;
    video_seek(VRAM_NAMES + SCREEN_COLUMNS);
    field_send_cells();
    if (field.lens_shown) {
        video_seek(VRAM_SPRITE_PATTERNS + SLOT_LENS * SPRITE_PATTERN_BYTES);
        field_send_lens();
    }
    video_show_names(0);
}
