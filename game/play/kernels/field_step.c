#include "game/play/kernels/field_step.h"

#include "game/play/kernels/actors_step.h"

#include <string.h>

#define SCREEN_CELLS (field_cells + FIELD_FIRST_CELL)

void field_add(aim_velocity velocity) {
    if (field.count == FIELD_LIMIT) {
        return;
    }
    aim_mover *bullet = &field.bullets[field.count++];
    aim_set_velocity(bullet, velocity);
    bullet->x = POSITION(muzzle.x);
    bullet->y = POSITION(muzzle.y);
    for (uint8_t late = muzzle.late; late; late--) {
        aim_move(bullet);
    }
    memset(bullet + 1, 0, sizeof *bullet);
}

static void empty_cells(void) {
    memset(SCREEN_CELLS + SCREEN_COLUMNS, 0, (SCREEN_ROWS - 1) * SCREEN_COLUMNS);
    for (uint8_t row = 2; field.grid && row < SCREEN_ROWS; row += 2) {
        for (uint8_t column = 0; column < (uint8_t)SCREEN_COLUMNS; column += 2) {
            SCREEN_CELLS[row * SCREEN_COLUMNS + column] = field.grid;
        }
    }
}

uint8_t field_step(void) {
    uint8_t leavers = 0;
    empty_cells();
    aim_mover *bullet = field.bullets;
    aim_mover *end = bullet + field.count;
    while (bullet != end) {
        aim_move(bullet);
        uint8_t x = PIXEL(bullet->x);
        uint8_t y = PIXEL(bullet->y);
        if (y < 8 || y >= SCREEN_HEIGHT || (uint8_t)(x + ACTOR_SIDE_BAND) < 2 * ACTOR_SIDE_BAND) {
            leavers++;
            if (field.reserves) {
                memcpy(bullet++, &field.reserve[--field.reserves], sizeof *bullet);
            } else {
                field.count--;
                memmove(bullet, --end, sizeof *bullet);
                memset(end, 0, sizeof *end);
            }
            continue;
        }
        uint8_t quarter = y & 4 ? QUARTER_BOTTOM_LEFT : QUARTER_TOP_LEFT;
        SCREEN_CELLS[(y >> 3) * SCREEN_COLUMNS + (x >> 3)] |= x & 4 ? quarter << 1 : quarter;
        bullet++;
    }
    return leavers;
}

void field_overlay(const uint8_t *shape, uint8_t *cells) {
    for (uint8_t length; (length = *shape++) != 0; shape += length, cells += length) {
        cells += *shape++;
        memcpy(cells, shape, length);
    }
}

static uint8_t quarters_of(uint8_t cell) {
    return cell < FIELD_TILES ? cell & FIELD_QUARTERS : 0;
}

/* The lens is the two rows and columns of cells whose middle is nearest to the ship's. */
uint8_t field_touch(void) {
    uint8_t x = sweep.ship_x - 4;
    uint8_t y = sweep.ship_y - 4;
    const uint8_t *cells = &SCREEN_CELLS[(y >> 3) * SCREEN_COLUMNS + (x >> 3)];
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

static void send(uint16_t from, uint16_t to) {
    if (from != to) {
        video_write(&SCREEN_CELLS[from], to - from);
    }
}

void field_send_cells(void) {
    uint16_t sent = SCREEN_COLUMNS;
    for (uint8_t i = 0; i < field.hole_count; i++) {
        uint16_t hole = (uint16_t)((field.holes_row + i) * SCREEN_COLUMNS + field.holes_column +
                                   field.holes[i].start);
        send(sent, hole);
        sent = hole + field.holes[i].length;
        video_seek(VRAM_NAMES + sent);
    }
    send(sent, SCREEN_ROWS * SCREEN_COLUMNS);
}

void field_send_lens(void) {
    for (uint8_t cell = 0; cell < (uint8_t)LENS_CELLS; cell++) {
        video_write(field.patterns[field.lens[cell]], TILE_BYTES);
    }
}
