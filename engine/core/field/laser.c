#include "engine/core/field/laser.h"

#include "engine/core/field/cover.h"
#include "engine/core/field/cycles.h"
#include "engine/core/field/kernels/field_step.h"
#include "engine/core/field/load.h"

#include <string.h>

enum {
    BEAM_STEP = FIELD_QUARTER * AIM_PIXEL, /* as a speed */
    HALF_PIXEL = 0x80,
    STRAIGHT_CYCLES = CYCLES_LASER_LINE + SCREEN_COLUMNS * CYCLES_STRAIGHT_CELL,

    /* Directions from an axis, within which a beam takes at most so many steps to cross a pixel. */
    WITHIN_9_32NDS = 19,
    WITHIN_3_8THS = 34,
    WITHIN_A_HALF = 42,
    STEPS_FOR_ROUNDING = 4
};

/* For all the lasers of a picture. */
#define MOST_CYCLES 40000U

lasers_state lasers;

static laser now;
static uint8_t slot; /* of `now`, in lasers.all */
static uint16_t cycles;

static bool is_slanted(void) {
    return (now.direction & (AIM_DOWN - 1)) || now.sweep;
}

static uint8_t pixels_to_edge(aim_direction axis) {
    uint8_t along = axis & AIM_DOWN ? now.y : now.x;
    if (axis >= AIM_LEFT) {
        return along;
    }
    return (uint8_t)((axis ? SCREEN_HEIGHT : SCREEN_WIDTH) - along);
}

/* A beam that keeps near an axis ends by the edge that lies that way. One that starts right at that
 * edge may come in at the other. */
static uint8_t most_steps(void) {
    uint8_t pace = (uint8_t)(now.sweep < 0 ? -now.sweep : now.sweep);
    uint8_t half_turn = (uint8_t)((uint16_t)(pace * now.burning) / (2 * LASER_SWEEP_STEPS));
    aim_direction middle = (uint8_t)(now.direction + (now.sweep < 0 ? -half_turn : half_turn));
    aim_direction axis = (uint8_t)(middle + AIM_DOWN / 2) & AIM_UP;
    uint8_t widest = middle - axis;
    widest = (uint8_t)((widest >= AIM_LEFT ? (uint8_t)-widest : widest) + half_turn + 2);
    uint8_t pixels = pixels_to_edge(axis);
    if (widest > WITHIN_A_HALF || pixels < FIELD_CELL_PIXELS) {
        return FIELD_RAY_STEPS;
    }
    uint8_t steps = pixels / 4;
    if (widest <= WITHIN_9_32NDS) {
        steps += steps / 8;
    } else if (widest <= WITHIN_3_8THS) {
        steps += steps / 2;
    } else {
        steps += steps;
    }
    steps += STEPS_FOR_ROUNDING;
    return steps < FIELD_RAY_STEPS ? steps : FIELD_RAY_STEPS;
}

/* The most that it takes of a picture. */
static uint16_t laser_cycles(void) {
    static uint16_t line;
    line = STRAIGHT_CYCLES;
    if (is_slanted()) {
        line = CYCLES_LASER_LINE + CYCLES_SLANT + CYCLES_FOR(most_steps(), CYCLES_SLANTED_STEP);
    }
    return (uint16_t)(CYCLES_LASERS + (now.wide ? 2 * line : line));
}

/* Adds `now` to the load, if there is room. A sum that has wrapped is too much. */
static bool take_room(void) {
    static uint16_t before;
    static uint16_t shared_before;
    static uint16_t after;
    static uint16_t added;
    added = laser_cycles();
    lasers.each_cycles[slot] = added;
    if (lasers.most_cycles > (uint16_t)(MOST_CYCLES - added)) {
        return false;
    }
    before = field.load;
    shared_before = field.shared_load;
    lasers.most_cycles += added;
    field_plan_load();
    after = field.load;
    field.load = before;
    if (field.shared_load > shared_before && field_make_room(after)) {
        return true;
    }
    lasers.most_cycles -= added;
    field_plan_load();
    return false;
}

uint8_t laser_start(const laser *wanted) {
    memcpy(&now, wanted, sizeof now);
    uint8_t lines = now.wide ? 2 : 1;
    uint8_t slanted_lines = is_slanted() ? lasers.slanted_lines + lines : lasers.slanted_lines;
    bool has_tiles = field_is_ready() && (!cover.step || cover.first_tile >= FIELD_SKY_TILES);
    slot = 0;
    while (slot != LASER_LIMIT && lasers.all[slot].burning) {
        slot++;
    }
    if (slot == LASER_LIMIT || slanted_lines > LASER_SLANTED_LIMIT || !now.burning || !has_tiles ||
        !take_room()) {
        field.refusals++;
        return LASER_LIMIT;
    }
    if (now.warning < LASER_LEAST_WARNING) {
        now.warning = LASER_LEAST_WARNING;
    }
    memcpy(&lasers.all[slot], &now, sizeof now);
    lasers.unplanned[slot] = field.half_built;
    lasers.lines += lines;
    lasers.slanted_lines = slanted_lines;
    return slot;
}

static bool is_steep(void) {
    return (uint8_t)(now.direction + AIM_DOWN / 2) & AIM_DOWN;
}

static void draw_straight(uint8_t x, uint8_t y) {
    uint8_t column = x >> 3;
    uint8_t row = y >> 3;
    if (row >= SCREEN_ROWS) {
        return;
    }
    uint8_t quarters;
    if (is_steep()) {
        field_stripe.stride = SCREEN_COLUMNS;
        field_stripe.cells = now.direction == AIM_DOWN ? SCREEN_ROWS - row : row + 1;
        row = now.direction == AIM_DOWN ? row : 0;
        field_stripe.tile = x & FIELD_QUARTER ? LASER_DOWN_TILES + 1 : LASER_DOWN_TILES;
        quarters = x & FIELD_QUARTER ? QUARTER_TOP_RIGHT | QUARTER_BOTTOM_RIGHT
                                     : QUARTER_TOP_LEFT | QUARTER_BOTTOM_LEFT;
    } else {
        field_stripe.stride = 1;
        field_stripe.cells = now.direction == AIM_RIGHT ? SCREEN_COLUMNS - column : column + 1;
        column = now.direction == AIM_RIGHT ? column : 0;
        field_stripe.tile = y & FIELD_QUARTER ? LASER_ACROSS_TILES + 1 : LASER_ACROSS_TILES;
        quarters = y & FIELD_QUARTER ? QUARTER_BOTTOM_LEFT | QUARTER_BOTTOM_RIGHT
                                     : QUARTER_TOP_LEFT | QUARTER_TOP_RIGHT;
    }
    if (!now.warning) {
        field_stripe.tile = FIELD_BEAM_TILES | quarters;
    }
    cycles += CYCLES_FOR(field_stripe.cells, CYCLES_STRAIGHT_CELL);
    field_draw_stripe(field_cells + (uint16_t)row * SCREEN_COLUMNS + column);
}

static void draw_slanted(uint8_t x, uint8_t y) {
    static aim_velocity step;
    step = aim_polar(now.direction, BEAM_STEP);
    aim_set_velocity(&field_ray, step);
    field_ray.x = (uint16_t)((uint16_t)x << 8 | HALF_PIXEL);
    field_ray.y = (uint16_t)((uint16_t)y << 8 | HALF_PIXEL);
    uint8_t steps = field_draw_ray(!now.warning);
    cycles += CYCLES_SLANT;
    cycles += CYCLES_FOR(steps, CYCLES_SLANTED_STEP);
}

/* Half a quarter to one side of the laser's middle or the other, or 0. */
static void draw_line(int8_t aside) {
    uint8_t x = now.x;
    uint8_t y = now.y;
    if (is_steep()) {
        x += (uint8_t)aside;
    } else {
        y += (uint8_t)aside;
    }
    cycles += CYCLES_LASER_LINE;
    if (is_slanted()) {
        draw_slanted(x, y);
    } else {
        draw_straight(x, y);
    }
}

static uint8_t less_a_picture(uint8_t ticks) {
    return ticks > FIELD_PICTURE_TICKS ? ticks - FIELD_PICTURE_TICKS : 0;
}

static void burn(void) {
    uint16_t angle = (uint16_t)((uint16_t)now.direction << 8 | now.swept);
    angle += (uint16_t)(now.sweep * (FIELD_PICTURE_TICKS * 256 / LASER_SWEEP_STEPS));
    now.direction = (aim_direction)(angle >> 8);
    now.swept = (uint8_t)angle;
    now.burning = less_a_picture(now.burning);
    if (!now.burning) {
        uint8_t lines = now.wide ? 2 : 1;
        lasers.lines -= lines;
        if (is_slanted()) {
            lasers.slanted_lines -= lines;
        }
        lasers.most_cycles -= lasers.each_cycles[slot];
        field_plan_load();
        cycles += CYCLES_END_LASER;
    }
}

static void draw(laser *one) {
    memcpy(&now, one, sizeof now);
    if (now.wide) {
        draw_line(-FIELD_QUARTER / 2);
        draw_line(FIELD_QUARTER / 2);
    } else {
        draw_line(0);
    }
    if (now.warning) {
        now.warning = less_a_picture(now.warning);
    } else {
        burn();
    }
    memcpy(one, &now, sizeof now);
}

/* Beams come first, since they take a cell's lower bits for bullets. */
uint16_t lasers_draw(void) {
    static laser *warnings[LASER_LIMIT];
    static uint8_t warning_count;
    static laser *one;
    cycles = CYCLES_LASERS;
    warning_count = 0;
    one = lasers.all;
    for (slot = 0; slot != LASER_LIMIT; slot++, one++) {
        if (one->warning) {
            if (!lasers.unplanned[slot]) {
                warnings[warning_count++] = one;
            }
            lasers.unplanned[slot] = false;
        } else if (one->burning) {
            draw(one);
        }
    }
    while (warning_count) {
        draw(warnings[--warning_count]);
    }
    return cycles;
}
