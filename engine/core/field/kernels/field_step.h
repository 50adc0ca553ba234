/* The loops that draw into the field's cells, and read them. */
#ifndef CORE_FIELD_STEP_H
#define CORE_FIELD_STEP_H

#include "engine/core/field/field.h"

/* Empties rows 1 to 23, but for the grid. */
void field_empty(void);

/* Moves and draws the pool's next `count` bullets, at least 1. Parks those that are off the screen,
 * and returns how many they are. */
uint8_t field_step(uint8_t count, field_pool *pool);

/* After a picture in which bullets were parked: fills the noted slots with the pool's last bullets,
 * and returns how many it freed. */
uint8_t field_sweep(field_pool *pool);

/* Moves the sky on by a picture, and puts its marks in the cells that are empty. */
void sky_draw(void);

/* Copies a list of runs (cover.h) over the cells, from cover.corner on. */
void field_overlay(const uint8_t *runs);

/* A beam's tile adds its quarters to a cell's. A warning's takes only a cell with no quarters. */
typedef struct {
    uint8_t cells; /* at least 1 */
    uint8_t stride;
    uint8_t tile;
} field_stripe_shape;

extern field_stripe_shape field_stripe;
void field_draw_stripe(uint8_t *first_cell);

/* Steps field_ray until it is off the screen, marking the quarter after each step as a beam or with
 * a warning's dot. Returns the steps that it took. */
#define FIELD_RAY_STEPS 64
extern aim_mover field_ray;
uint8_t field_draw_ray(bool burns);

/* FIELD_NOTHING, FIELD_GRAZE or FIELD_BULLET for the target. Sets the lens to the two rows and
 * columns of cells whose middle is nearest to it. */
uint8_t field_touch(void);

/* The tile at a pixel of the screen, if the quarter there is deadly; or 0. */
uint8_t field_deadly_tile(uint8_t x, uint8_t y);

#endif
