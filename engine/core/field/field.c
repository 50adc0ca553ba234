/* The field's work on every tick: building a picture, finding what the target is on, and showing
 * the picture. */
#include "engine/core/field/field.h"

#include "engine/core/field/cover.h"
#include "engine/core/field/cycles.h"
#include "engine/core/field/kernels/field_send.h"
#include "engine/core/field/kernels/field_step.h"
#include "engine/core/field/laser.h"
#include "engine/core/field/load.h"
#include "engine/core/field/sky.h"
#include "engine/core/field/volley.h"
#include "engine/core/sprites.h"

#include <stddef.h>
#include <string.h>

enum {
    CELL_PIXELS = 8,
    LENS_MARGIN = CELL_PIXELS / 2 /* the target is at least this far inside the lens */
};

field_state field;
field_pool field_pools[FIELD_LOOKS];

static uint16_t cycles;
static uint8_t last_lens[LENS_CELLS];

void field_clear(void) {
    memset(&field_pools[0], 0, offsetof(field_pool, parked_slots));
    memset(&field_pools[1], 0, offsetof(field_pool, parked_slots));
    memset(&lasers, 0, sizeof lasers);
    volleys.queued = 0;
    volleys.begun = false;
    volleys.children.count = 0;
    field.spoiled = true;
}

/* ---- Hits ---- */

static uint8_t quarter_at(uint8_t x, uint8_t y) {
    uint8_t quarter = y & FIELD_QUARTER ? QUARTER_BOTTOM_LEFT : QUARTER_TOP_LEFT;
    return x & FIELD_QUARTER ? quarter << 1 : quarter;
}

/* The tile of a lens that was centred on the target's last place. */
static uint8_t last_lens_tile(void) {
    uint8_t right = (field.target_x ^ (uint8_t)(field.last_x - LENS_MARGIN)) & CELL_PIXELS;
    uint8_t lower = (field.target_y ^ (uint8_t)(field.last_y - LENS_MARGIN)) & CELL_PIXELS;
    return last_lens[(right ? 2 : 0) + (lower ? 1 : 0)];
}

/* The target has moved to another quarter, which is clear. It may yet have changed places with a
 * bullet, or cut between two quarters of a slanted beam. */
static bool has_crossed(void) {
    cycles += CYCLES_CROSSING;
    if (field_deadly_tile(field.last_x, field.last_y) &&
        (last_lens_tile() & quarter_at(field.target_x, field.target_y))) {
        return true;
    }
    return field_deadly_tile(field.last_x, field.target_y) & FIELD_BEAM_TILES &&
           field_deadly_tile(field.target_x, field.last_y) & FIELD_BEAM_TILES;
}

static bool is_near_last_place(void) {
    return (uint8_t)(field.target_x - field.last_x + FIELD_QUARTER) <= 2 * FIELD_QUARTER &&
           (uint8_t)(field.target_y - field.last_y + FIELD_QUARTER) <= 2 * FIELD_QUARTER;
}

static void feel(void) {
    memcpy(last_lens, field.lens, sizeof last_lens);
    field.touch = field_touch();
    if (field.touch) {
        cycles += CYCLES_NEAR_TARGET;
        uint8_t moved = (field.target_x ^ field.last_x) | (field.target_y ^ field.last_y);
        if (field.touch == FIELD_GRAZE && moved >= FIELD_QUARTER && is_near_last_place() &&
            has_crossed()) {
            field.touch = FIELD_BULLET;
        }
    }
    if ((uint8_t)(field.target_y - cover.top) < cover.height) {
        cycles += CYCLES_COVER_TOUCH;
        if (cover_hides_target()) {
            field.touch = cover.step == COVER_SOLID ? FIELD_COVER : FIELD_NOTHING;
        }
    }
    field.last_x = field.target_x;
    field.last_y = field.target_y;
}

/* ---- The picture ---- */

static void step(uint8_t count, field_pool *pool) {
    cycles += CYCLES_STEP_POOL;
    cycles += CYCLES_FOR(count, CYCLES_STEP_BULLET);
    if (field.grid) {
        cycles += CYCLES_FOR(count, CYCLES_STEP_OVER_GRID);
    }
    uint8_t parked = field_step(count, pool);
    if (parked) {
        cycles += CYCLES_FOR(parked, CYCLES_PARK);
        uint8_t noted = parked < FIELD_SWEEP_LIMIT ? parked : FIELD_SWEEP_LIMIT;
        cycles += CYCLES_FOR(noted, CYCLES_NOTE_PARKED);
    }
}

/* How many bullets take about this long: 229 is near 256 * 8 / 9. */
static uint8_t as_bullets(uint16_t work) {
    uint8_t pages = (uint8_t)(work >> 8);
    return pages + (pages >> 3);
}

/* This frame has already sent the last picture, so it takes fewer of the bullets. */
static void begin_picture(void) {
    static uint8_t share;
    cycles = CYCLES_BEGIN_PICTURE + CYCLES_EMPTY;
    feel();
    field_empty();
    field.spoiled = false;

    uint8_t done = as_bullets(field.send_cycles + cycles);
    uint16_t to_do =
        (uint16_t)(as_bullets(field.finish_cycles) + field_pools[0].count + field_pools[1].count);
    share = to_do > done ? (uint8_t)((uint16_t)(to_do - done) / 2) : 0;
    uint8_t count = share < field_pools[0].count ? share : field_pools[0].count;
    if (count) {
        share -= count;
        step(count, &field_pools[0]);
    }
    count = share < field_pools[1].count ? share : field_pools[1].count;
    if (count) {
        step(count, &field_pools[1]);
    }
}

/* Everything but the bullets. */
static void trim(void) {
    field.finish_cycles = CYCLES_FINISH_PICTURE;
    if (lasers.lines) {
        field.finish_cycles += lasers_draw();
    }
    if (field.step == FIELD_READY) {
        field.finish_cycles += sky.cycles;
        sky_draw();
    }
    if (cover.step >= COVER_APPEARS) {
        field.finish_cycles += cover_draw();
    } else {
        cover.height = 0;
    }
}

/* The two ticks share the work evenly, unless either has more than half that it cannot pass on. */
static void foresee_load(void) {
    static uint16_t first;
    static uint16_t second;
    first = field_begin_load();
    second = field_finish_load();
    field.load = (uint16_t)(first / 2 + second / 2 + 2 * CYCLES_STEP_POOL);
    field.load += CYCLES_FOR(field_pools[0].count + field_pools[1].count, FIELD_BULLET_LOAD);
    if (field.load < first) {
        field.load = first;
    }
    if (field.load < second) {
        field.load = second;
    }
    field.load += CYCLES_UNFORESEEN;
}

static void finish_picture(void) {
    static uint8_t count;
    cycles = 0;
    if (field.spoiled) {
        cycles = CYCLES_EMPTY;
        field_empty();
    }
    count = field_pools[0].count - field_pools[0].stepped;
    if (count) {
        step(count, &field_pools[0]);
    }
    count = field_pools[1].count - field_pools[1].stepped;
    if (count) {
        step(count, &field_pools[1]);
    }
    count = field_sweep(&field_pools[0]);
    count += field_sweep(&field_pools[1]);
    trim();
    field.finish_cycles += CYCLES_FOR(count, CYCLES_SWEEP);
    cycles += field.finish_cycles;
    feel();
    foresee_load();
    field.pictures++;
    field.due = true;
    if (field.step == FIELD_CLOSES) {
        field.step = FIELD_LAST_PICTURE;
    }
}

uint16_t field_tick(void) {
    field.half_built ^= 1;
    if (field.half_built) {
        begin_picture();
    } else {
        finish_picture();
    }
    return cycles;
}

/* ---- Showing it ---- */

void field_draw_lens(uint8_t slot) {
    uint8_t set = field.lens_shown / FIELD_SECOND_LOOK_TILES;
    field.lens_slot = slot;
    sprites_add((uint8_t)(field.last_x + LENS_MARGIN) & (uint8_t)-CELL_PIXELS,
                (uint8_t)(field.last_y + LENS_MARGIN) & (uint8_t)-CELL_PIXELS,
                (uint8_t)(slot * SPRITE_PATTERN_STEP),
                field.colours[set < FIELD_LOOKS ? set : FIELD_LOOKS]);
}

static void send_lens(void) {
    if (field.lens_stale && field.lens_slot) {
        cycles += CYCLES_SEND_LENS;
        field.lens_stale = false;
        video_seek((uint16_t)(VRAM_SPRITE_PATTERNS + field.lens_slot * SPRITE_PATTERN_BYTES));
        field_send_lens();
    }
    field.lens_slot = 0;
}

uint16_t field_present(void) {
    if (!field.due) {
        cycles = CYCLES_PRESENT;
        send_lens();
        return cycles;
    }
    field_send_cells(cover.height ? asset_map(cover.asset) + cover.shape.holes : NULL);
    cycles = CYCLES_SEND;
    field.due = false;
    if (field.step != FIELD_READY) {
        video_show_names(0);
        if (field.step == FIELD_OPENS) {
            field.step = FIELD_LOADS;
        } else if (field.step == FIELD_LAST_PICTURE) {
            field.step = FIELD_CLOSED;
            field.shown = false;
        }
    }
    send_lens();
    if (cover.height) {
        cycles += cover_present();
    }
    field.send_cycles = cycles;
    return cycles;
}
