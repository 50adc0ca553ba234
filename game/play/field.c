#include "game/play/field.h"

#include "game/looks.h"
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

static uint8_t quarters_of(uint8_t cell) {
    return cell < FIELD_TILES ? cell & FIELD_QUARTERS : 0;
}

/* The lens is the two rows and columns of cells whose middle is nearest to the ship's. */
uint8_t field_touch(void) {
    static const uint8_t *cells;
    static uint8_t x;
    static uint8_t y;
    x = sweep.ship_x - 4;
    y = sweep.ship_y - 4;
    cells = &field_cells[FIELD_FIRST_CELL] + (uint16_t)((uint8_t)(y & 0xF8) * 4) + (x >> 3);
    field.lens_shown = false;
    if (!((cells[0] | cells[1] | cells[SCREEN_COLUMNS] | cells[SCREEN_COLUMNS + 1]) &
          (uint8_t)~FIELD_GRID_TILE)) {
        return FIELD_NOTHING;
    }
    field.lens[0] = quarters_of(cells[0]);
    field.lens[1] = quarters_of(cells[SCREEN_COLUMNS]);
    field.lens[2] = quarters_of(cells[1]);
    field.lens[3] = quarters_of(cells[SCREEN_COLUMNS + 1]);
    field.lens_shown = field.lens[0] | field.lens[1] | field.lens[2] | field.lens[3];

    /* The ship is in one of the four quarters round the lens's middle. */
    uint8_t quarter = QUARTER_BOTTOM_RIGHT;
    if (x & 4) {
        cells++;
        quarter >>= 1;
    }
    if (y & 4) {
        cells += SCREEN_COLUMNS;
        quarter >>= 2;
    }
    if (*cells >= FIELD_TILES) {
        return FIELD_BOSS;
    }
    if (*cells & quarter) {
        return FIELD_BULLET;
    }
    return field.lens_shown ? FIELD_GRAZE : FIELD_NOTHING;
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
