/* What the field's work costs a Z80, in cycles with the MSX's wait states. Calls from another bank
 * are counted in. tests/kernels/test_field_cycles.c fails if any work takes longer. */
#ifndef CORE_FIELD_CYCLES_H
#define CORE_FIELD_CYCLES_H

#include <stdint.h>

#define CYCLES_FOR(count, each) ((uint16_t)((uint16_t)(count) * (each)))

enum {
    /* field_tick */
    CYCLES_BEGIN_PICTURE = 1900,
    CYCLES_FINISH_PICTURE = 2000,
    CYCLES_EMPTY = 4800,
    CYCLES_STEP_POOL = 900,
    CYCLES_STEP_BULLET = 229,
    CYCLES_STEP_OVER_GRID = 8,
    FIELD_BULLET_LOAD = 120, /* what a bullet adds to field.load */
    CYCLES_PARK = 64,
    CYCLES_NOTE_PARKED = 144,
    CYCLES_SWEEP = 512,
    CYCLES_NEAR_TARGET = 700,
    CYCLES_CROSSING = 1800,
    CYCLES_SKY_LAYER = 380,
    CYCLES_SKY_MARK = 160,
    CYCLES_LASERS = 800,
    CYCLES_LASER_LINE = 1800,
    CYCLES_STRAIGHT_CELL = 64,
    CYCLES_SLANTED_STEP = 208,
    CYCLES_COVER = 800,
    CYCLES_COVER_NEW_FRAME = 800,
    CYCLES_COVER_TOUCH = 900,
    CYCLES_OVERLAY_RUN = 110,
    CYCLES_OVERLAY_TILE = 23,

    /* field_present */
    CYCLES_PRESENT = 600,
    CYCLES_SEND = 14600,
    CYCLES_SEND_CELL = 18,
    CYCLES_SEND_HOLE = 220,
    CYCLES_WRITE_RUN = 190,
    CYCLES_WRITE_TILE = 29,
    CYCLES_SEND_LENS = 2200,

    /* field_work */
    CYCLES_WORK = 700,
    CYCLES_LOADING = 1100,
    CYCLES_LOAD_TILE = 4000,
    CYCLES_DISSOLVE_TILE = 2200,
    CYCLES_ORDER = 500,
    CYCLES_FIRE = 1600,
    CYCLES_FIRE_BULLET = 640,
    CYCLES_CATCH_UP = 192,
    CYCLES_SEARCH = 900,
    CYCLES_SEARCH_SLOT = 23,
    CYCLES_STEER_BULLET = 1024,
    CYCLES_STOP_BULLET = 512,
    CYCLES_AIM_BULLET = 3400,
    CYCLES_SPLIT_BULLET = 1500
};

#endif
