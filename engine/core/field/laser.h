/* Lasers on the field: a harmless line as a warning, and then a beam of solid quarters, from a
 * point to the screen's edge. */
#ifndef CORE_FIELD_LASER_H
#define CORE_FIELD_LASER_H

#include "engine/core/field/field.h"

enum {
    LASER_LIMIT = 4,

    /* A laser that sweeps, or is not straight down, up or across, costs several times more. A wide
     * one counts twice. */
    LASER_SLANTED_LIMIT = 2,

    LASER_LEAST_WARNING = 20,
    LASER_SWEEP_STEPS = 32, /* to a direction */

    /* At 160 pixels the beam then moves one quarter a picture. */
    LASER_SWEEP_LIMIT = 16
};

/* The warning's tiles: a dot in each quarter, then lines down and lines across. */
enum {
    LASER_DOT_TILES = FIELD_WARNING_TILES,
    LASER_DOWN_TILES = LASER_DOT_TILES + 4,
    LASER_ACROSS_TILES = LASER_DOWN_TILES + 2
};

typedef struct {
    uint8_t x;
    uint8_t y;
    aim_direction direction;
    int8_t sweep;    /* clockwise steps a tick, while it burns */
    uint8_t wide;    /* 0 for a beam of 4 pixels, 1 for 8 */
    uint8_t warning; /* ticks */
    uint8_t burning; /* ticks; 0 if this laser is free */
    uint8_t swept;   /* 256ths of a direction; start it at 0 */
} laser;

typedef struct {
    uint16_t most_cycles;              /* that a picture can take, as long as these lasers last */
    uint16_t each_cycles[LASER_LIMIT]; /* their parts of that */
    uint8_t lines;                     /* a wide laser is two */
    uint8_t slanted_lines;
    uint8_t unplanned[LASER_LIMIT]; /* it came too late for the picture that is being built */
    laser all[LASER_LIMIT];
} lasers_state;

extern lasers_state lasers;

/* Returns its index in lasers.all, or LASER_LIMIT if it would pass a limit, or field.room. */
uint8_t laser_start(const laser *wanted);

/* For field.c: draws them, lets a picture's time pass, and returns its cycles. */
uint16_t lasers_draw(void);

#endif
