#include "game/play/sheets.h"

#include "engine/core/sprites.h"
#include "engine/core/video.h"
#include "game/play/budget.h"
#include "game/play/stage.h"

sheets_state sheets;

void sheets_begin(stage_place list) {
    sheets.next = list;
    sheets.loaded = 0;
    sheets.slot = SLOT_STAGE;
}

static void load_pattern(void) {
    asset_id id = stage_map()[sheets.next];
    if (!id) {
        sheets.next = 0;
        return;
    }
    video_seek((uint16_t)(VRAM_SPRITE_PATTERNS + sheets.slot++ * SPRITE_PATTERN_BYTES));
    const sprite_sheet *sheet = (const sprite_sheet *)asset_open(id);
    const uint8_t *pattern = (const uint8_t *)(sheet + 1) + sheets.loaded * SPRITE_PATTERN_BYTES;
    if (++sheets.loaded == (uint8_t)(sheet->layers == 1 ? sheet->frames : 2 * sheet->frames)) {
        sheets.loaded = 0;
        sheets.next++;
    }
    video_write(pattern, SPRITE_PATTERN_BYTES);
}

bool sheets_load_next(void) {
    if (sheets.next && budget_try_urgent(PRICE_SPRITE_PATTERN)) {
        load_pattern();
    }
    return !sheets.next;
}

void sheets_load_all(void) {
    while (sheets.next) {
        load_pattern();
    }
}
