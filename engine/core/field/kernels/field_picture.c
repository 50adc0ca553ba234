/* The field's work on every tick: field_tick and field_present of field.h. */
#include "engine/core/field/cover.h"
#include "engine/core/field/crossing.h"
#include "engine/core/field/cycles.h"
#include "engine/core/field/kernels/field_send.h"
#include "engine/core/field/kernels/field_step.h"
#include "engine/core/field/laser.h"
#include "engine/core/field/sky.h"
#include "engine/core/hardware.h"

#include <stddef.h>
#include <string.h>

static uint16_t cycles;
static uint16_t allowed;

static bool has_time_for(uint16_t more) {
    return more <= (uint16_t)(allowed - cycles);
}

static const uint8_t *in_cover(uint16_t place) {
    return hw_map_bank((uint8_t)(cover.asset >> 8)) + place;
}

/* ---- What the target is on ---- */

static bool is_all_clear(void) {
    uint8_t column = (uint8_t)(field.target_x - FIELD_QUARTER) >> 3;
    uint8_t row = (uint8_t)(field.target_y - FIELD_QUARTER) >> 3;
    const uint8_t *cells = &field_cells[row * SCREEN_COLUMNS + column];
    uint8_t tiles = cells[0] | cells[1] | cells[SCREEN_COLUMNS] | cells[SCREEN_COLUMNS + 1];
    return !field.lens_shown && !(tiles & (uint8_t)~FIELD_GRID_TILE);
}

/* It has changed quarters; and a beam is near, or it was among bullets and its last quarter is
 * deadly now. */
static bool may_have_crossed(bool had_lens) {
    uint8_t moved = (field.target_x ^ field.last_x) | (field.target_y ^ field.last_y);
    return moved >= FIELD_QUARTER && (field.lens_shown & FIELD_BEAM_TILES ||
                                      (had_lens && field_deadly_tile(field.last_x, field.last_y)));
}

static void feel_bullets(void) {
    cycles += CYCLES_NEAR_TARGET;
    memcpy(field.last_lens, field.lens, sizeof field.last_lens);
    bool had_lens = field.lens_shown;
    field.touch = field_touch();
    if (field.touch == FIELD_GRAZE && may_have_crossed(had_lens)) {
        cycles += CYCLES_CROSSING;
        if (field_target_has_crossed()) {
            field.touch = FIELD_BULLET;
        }
    }
}

static void feel_cover(void) {
    uint8_t row = (uint8_t)(field.target_y >> 3) - cover.shown_row;
    uint8_t column = (uint8_t)(field.target_x >> 3) - cover.shown_column;
    if (row >= cover.shown_rows) {
        return;
    }
    cycles += CYCLES_COVER_TOUCH;
    if (column < cover.columns &&
        in_cover(cover.shape.mask)[row * COVER_MASK_ROW_BYTES + column / 8] >> column % 8 & 1) {
        field.touch = cover.step == COVER_SOLID ? FIELD_COVER : FIELD_NOTHING;
    }
}

static void feel(void) {
    field.touch = FIELD_NOTHING;
    if (!is_all_clear()) {
        feel_bullets();
    }
    field.last_x = field.target_x;
    field.last_y = field.target_y;
    feel_cover();
}

static void feel_late(void) {
    cycles += CYCLES_FEEL_LATE;
    field.is_late = true;
    field.touch = field_target_is_on_lens() ? FIELD_BULLET : FIELD_NOTHING;
    feel_cover();
}

/* ---- The picture ---- */

static uint8_t least(uint8_t a, uint8_t b) {
    return a < b ? a : b;
}

/* Even if every one of them is parked. 256 cycles pay for 27/32 of one. */
static uint8_t bullets_in_time(void) {
    if (!has_time_for(MOST_CYCLES_TO_STEP)) {
        return 0;
    }
    uint8_t pages = (uint8_t)((uint16_t)(allowed - cycles - MOST_CYCLES_TO_STEP) >> 8);
    return (uint8_t)(pages - pages / 8 - pages / 32);
}

/* As many of the next bullets as there is time for. Returns whether that was all. */
static bool step(uint8_t wanted, field_pool *pool) {
    for (uint8_t count; (count = least(wanted, bullets_in_time())) != 0; wanted -= count) {
        uint8_t parked = field_step(count, pool);
        cycles += CYCLES_STEP_POOL;
        cycles += CYCLES_FOR(count, CYCLES_STEP_BULLET);
        cycles += CYCLES_FOR(parked, CYCLES_PARK);
        cycles += CYCLES_FOR(least(parked, FIELD_SWEEP_LIMIT), CYCLES_NOTE_PARKED);
        if (field.grid && pool == field_pools) {
            cycles += CYCLES_FOR(count, CYCLES_STEP_OVER_GRID);
        }
    }
    return !wanted;
}

/* Half as many bullets as take this long: 229 is near 256 * 8 / 9. */
static uint8_t half_as_bullets(uint16_t work) {
    return (uint8_t)((work >> 9) + (work >> 12));
}

/* This frame has already sent the last picture, so it takes fewer of the bullets. */
static void begin_picture(void) {
    cycles = CYCLES_BEGIN_PICTURE;
    if (field.step != FIELD_OPENS) { /* or the cells would be those of an earlier field */
        feel();
    }
    if (!has_time_for(CYCLES_EMPTY)) {
        field.is_late = true;
        return;
    }
    cycles += CYCLES_EMPTY;
    field_empty();
    field.half_built = true;
    field.spoiled = false;

    uint8_t done = half_as_bullets(field.send_cycles + cycles);
    uint8_t to_do = (uint8_t)(half_as_bullets(field.finish_cycles + lasers.most_cycles) +
                              field_pools[0].count / 2 + field_pools[1].count / 2);
    if (to_do > done) {
        uint8_t share = to_do - done;
        uint8_t first_look = least(share, field_pools[0].count);
        /* step keeps this back, but only the next frame needs it. */
        cycles -= MOST_CYCLES_TO_BE_LATE;
        step(first_look, &field_pools[0]);
        step(least(share - first_look, field_pools[1].count), &field_pools[1]);
        cycles += MOST_CYCLES_TO_BE_LATE;
    }
}

static void sweep(field_pool *pool) {
    pool->stepped = 0;
    pool->unswept = pool->parked;
    if (pool->parked && has_time_for(MOST_CYCLES_TO_SWEEP)) {
        uint8_t freed = field_sweep(pool);
        cycles += CYCLES_SWEEP_POOL;
        cycles += CYCLES_FOR(freed, CYCLES_SWEEP);
        field.shared_load -= CYCLES_FOR(freed, FIELD_BULLET_LOAD);
    }
    pool->parked = 0;
}

static void draw_cover(void) {
    if (!cover.shown_rows || cover.column != cover.shown_column || cover.row != cover.shown_row ||
        cover.frame != cover.shown_frame) {
        cycles += CYCLES_COVER_NEW_FRAME;
        cover_take_shape();
    }
    cycles += cover.shape.draw_cycles;
    field_overlay(in_cover(cover.shape.rest));
}

static bool step_the_rest(void) {
    if (field.spoiled) {
        if (!has_time_for(CYCLES_EMPTY + MOST_CYCLES_TO_BE_LATE)) {
            return false;
        }
        cycles += CYCLES_EMPTY;
        field_empty();
        field.spoiled = false;
    }
    return step(field_pools[0].count - field_pools[0].stepped, &field_pools[0]) &&
           step(field_pools[1].count - field_pools[1].stepped, &field_pools[1]);
}

static uint16_t most_cycles_to_finish(void) {
    bool can_cross = field.lens_shown || lasers.lines;
    return (uint16_t)(sky.cycles + lasers.most_cycles + cover.most_draw_cycles +
                      (can_cross ? MOST_CYCLES_TO_FEEL : MOST_CYCLES_TO_FEEL - CYCLES_CROSSING));
}

static void finish_picture(void) {
    cycles = CYCLES_FINISH_PICTURE;
    if (!step_the_rest() || !has_time_for(most_cycles_to_finish())) {
        feel_late();
        return;
    }
    if (lasers.lines) {
        cycles += lasers_draw();
    }
    uint16_t before = cycles - CYCLES_FINISH_PICTURE;
    if (field.step == FIELD_READY) {
        cycles += sky.cycles;
        sky_draw();
    }
    if (cover.step >= COVER_APPEARS) {
        draw_cover();
    } else {
        cover.shown_rows = 0;
    }
    feel();
    sweep(&field_pools[0]);
    sweep(&field_pools[1]);
    field.finish_cycles = cycles - before;
    field.half_built = false;

    field.load = field.shared_load > field.least_load ? field.shared_load : field.least_load;
    field.pictures++;
    field.due = true;
    if (field.step == FIELD_CLOSES) {
        field.step = FIELD_LAST_PICTURE;
    }
}

uint16_t field_tick(uint16_t spare) {
    allowed = spare;
    field.is_late = false;
    if (field.half_built) {
        finish_picture();
    } else {
        begin_picture();
    }
    return cycles;
}

/* ---- Showing it ---- */

static void send_lens(void) {
    if (field.lens_stale && field.lens_shown && field.lens_patterns) {
        cycles += CYCLES_SEND_LENS;
        field.lens_stale = false;
        video_seek(field.lens_patterns);
        field_send_lens();
    }
}

/* The scenery may have left the other name table on show. */
static void open_or_close(void) {
    cycles += CYCLES_OPEN_OR_CLOSE;
    video_show_names(0);
    if (field.step == FIELD_OPENS) {
        field.step = FIELD_LOADS;
    } else if (field.step == FIELD_LAST_PICTURE) {
        field.step = FIELD_CLOSED;
        field.shown = false;
    }
}

uint16_t field_present(void) {
    if (!field.due) {
        cycles = CYCLES_PRESENT;
        send_lens();
        return cycles;
    }
    field.due = false;
    field_send_cells(cover.shown_rows ? in_cover(cover.shape.holes) : NULL);
    cycles = CYCLES_SEND;
    if (field.step != FIELD_READY) {
        open_or_close();
    }
    send_lens();
    if (cover.shown_rows) {
        cycles += (uint16_t)cover.shape.send_cycles;
        if (cover.stale) {
            cover.stale = false;
            cycles += cover.shape.write_cycles;
            field_write_holes(in_cover(cover.shape.holes));
        }
    }
    field.send_cycles = cycles;
    return cycles;
}
