/* The loops that visit every tile bullet and every cell on every tick. */
#ifndef PLAY_FIELD_STEP_H
#define PLAY_FIELD_STEP_H

#include "game/play/field.h"

enum {
    FIELD_FIRST_CELL = FIELD_SPARE_ROWS * SCREEN_COLUMNS,
    FIELD_CELLS = FIELD_FIRST_CELL + SCREEN_ROWS * SCREEN_COLUMNS
};

/* The name table being built. It lasts for one tick. */
extern uint8_t field_cells[FIELD_CELLS];

/* Where the next bullet starts. It lasts for one tick. */
typedef struct {
    uint8_t x;
    uint8_t y;
    uint8_t late; /* ticks that it has to make up, to keep its place in a volley */
} muzzle_place;

extern muzzle_place muzzle;

/* Adds a bullet at the muzzle. A full field drops it. */
void field_add(aim_velocity velocity);

/* Empties the cells below the status line, moves the bullets, and draws them. One that leaves the
 * screen is replaced by the last of the reserve, which starts on the next tick, or else by the last
 * bullet. Returns how many left. */
uint8_t field_step(void);

/* Copies a shape over the cells. It is a list of runs: how many tiles, how many cells to pass over
 * first, and the tiles. A run of 0 tiles ends it. */
void field_overlay(const uint8_t *shape, uint8_t *cells);

/* What the ship is on, from the cells as they stand. Sets the lens.
 * The ship is at sweep.ship_x and ship_y, within the limits of game/rules.h. */
enum {
    FIELD_NOTHING,
    FIELD_GRAZE,
    FIELD_BULLET,
    FIELD_BOSS
};
uint8_t field_touch(void);

/* Send rows 1 to 23, but for the holes, and the lens's 32 bytes to where the VDP points, too fast
 * for the picture. */
void field_send_cells(void);
void field_send_lens(void);

#endif
