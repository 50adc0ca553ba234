#include "game/tools/waves/boss.h"

#include "engine/core/picture.h"
#include "game/play/kernels/field_step.h"
#include "game/tools/waves/enemy.h"
#include "game/tools/waves/spawns.h"

enum {
    TILE_LIMIT = STATUS_FIRST_TILE - FIELD_TILES,
    COLUMN_LIMIT = 24,
    PHASE_LIMIT = 16,
    SECONDS_LIMIT = 99,
    STRENGTH_LIMIT = BOSS_GAUGE_CELLS * UINT8_MAX,

    /* As the head of game/msx/kernels/field_step.s gives them. */
    TILE_CYCLES = 23,
    RUN_CYCLES = 75,
    CALL_CYCLES = 450,
    SEND_CYCLES = 18,
    HOLE_CYCLES = 230,
    WORK_CYCLES = 128,       /* what PRICE_EACH_BOSS_WORK pays for */
    BLANK_SPARE_CYCLES = 500 /* that holes may add to the vertical blank's work */
};

static int work_of(int cycles) {
    return (cycles + WORK_CYCLES - 1) / WORK_CYCLES;
}

/* Leaves out the cells in `holes`. 0 if that is all of them. */
static stage_place add_runs(stage_builder *builder, const uint8_t *cells, const field_hole *holes,
                            int *cycles) {
    g_autoptr(GByteArray) runs = g_byte_array_new();
    int reached = 0;
    guint run = 0;
    for (int row = 0; row < builder->header.boss_rows; row++) {
        for (int column = 0; column < builder->header.boss_columns; column++, cells++) {
            int cell = row * SCREEN_COLUMNS + column;
            if (*cells == PICTURE_CLEAR_CELL ||
                (column >= holes[row].start && column < holes[row].start + holes[row].length)) {
                continue;
            }
            if (!runs->len || cell != reached) {
                run = runs->len;
                bytes_add(runs, 0);
                bytes_add(runs, (uint8_t)(cell - reached));
                *cycles += RUN_CYCLES;
            }
            runs->data[run]++;
            bytes_add(runs, (uint8_t)(FIELD_TILES + *cells - 1));
            *cycles += TILE_CYCLES;
            reached = cell + 1;
        }
    }
    if (!runs->len) {
        return 0;
    }
    *cycles += CALL_CYCLES;
    bytes_add(runs, 0);
    return builder_add(builder, runs->data, runs->len);
}

static field_hole longest_run(const uint8_t *cells, uint8_t columns) {
    field_hole longest = {0};
    uint8_t length = 0;
    for (uint8_t column = 0; column < columns; column++) {
        length = cells[column] == PICTURE_CLEAR_CELL ? 0 : length + 1;
        if (length > longest.length) {
            longest = (field_hole){(uint8_t)(column + 1 - length), length};
        }
    }
    return longest;
}

static stage_place add_shape(stage_builder *builder, const uint8_t *cells) {
    const stage_header *header = &builder->header;
    boss_shape shape = {0};
    int whole_cycles = 0;
    shape.whole = add_runs(builder, cells, shape.holes, &whole_cycles);
    shape.whole_work = (uint8_t)work_of(whole_cycles);

    int hole_cycles = 0;
    for (int row = 0; row < header->boss_rows; row++) {
        shape.holes[row] = longest_run(cells + row * header->boss_columns, header->boss_columns);
        hole_cycles += HOLE_CYCLES - SEND_CYCLES * shape.holes[row].length;
    }
    if (hole_cycles > BLANK_SPARE_CYCLES) {
        shape.rest = shape.whole;
        shape.rest_work = shape.whole_work;
    } else {
        int rest_cycles = hole_cycles;
        shape.hole_count = header->boss_rows;
        shape.rest = add_runs(builder, cells, shape.holes, &rest_cycles);
        shape.rest_work = (uint8_t)CLAMP(work_of(rest_cycles), 0, shape.whole_work);
    }
    return builder_add(builder, &shape, sizeof shape);
}

static bool add_shapes(stage_builder *builder) {
    stage_header *header = &builder->header;
    const picture_header *picture =
        (const void *)builder_asset_bytes(builder, header->boss_picture);
    header->boss_columns = picture->columns;
    header->boss_rows = picture->rows / BOSS_FRAMES;
    if (picture->rows % BOSS_FRAMES || header->boss_rows > FIELD_SPARE_ROWS ||
        picture->columns > COLUMN_LIMIT) {
        return builder_fail(builder,
                            "the boss's picture is %dx%d pixels; it must be %d frames of whole "
                            "tiles, one above another, each at most %dx%d",
                            picture->columns * 8, picture->rows * 8, BOSS_FRAMES, COLUMN_LIMIT * 8,
                            FIELD_SPARE_ROWS * 8);
    }
    if (picture->tiles > TILE_LIMIT) {
        return builder_fail(builder, "the boss's picture has %d different tiles; %d fit",
                            picture->tiles, TILE_LIMIT);
    }
    const uint8_t *cells = (const uint8_t *)(picture + 1);
    for (int frame = 0; frame < BOSS_FRAMES; frame++) {
        header->boss_shapes[frame] = add_shape(builder, cells);
        cells += header->boss_columns * header->boss_rows;
    }
    return true;
}

bool boss_read(stage_builder *builder) {
    stage_header *header = &builder->header;
    return builder_asset(builder, "boss", &header->boss_picture) && add_shapes(builder) &&
           builder_expect(builder, "sky") && builder_colour(builder, &header->sky) &&
           builder_expect(builder, "tune") && builder_asset(builder, "tune", &header->boss_tune) &&
           builder_expect(builder, "seconds") &&
           builder_byte(builder, "seconds", 0, SECONDS_LIMIT, &header->boss_seconds);
}

static bool read_phase_line(stage_builder *builder, boss_phase *phase) {
    static const char *const words[] = {"frames", "grid", NULL};
    enemy_type body = {.traits = {.strength = 1, .role = ROLE_HARMLESS, .flags = ACTOR_LIVE},
                       .drop = PICKUP_NONE,
                       .method = builder->header.method};
    while (text_peek(builder->text)) {
        if (text_accept(builder->text, "grid")) {
            phase->grid = FIELD_GRID_TILE;
        } else if (text_accept(builder->text, "frames")) {
            if (!builder_byte(builder, "frame", 0, BOSS_FRAMES - 1, &phase->frames[0]) ||
                !builder_byte(builder, "frame", 0, BOSS_FRAMES - 1, &phase->frames[1])) {
                return false;
            }
        } else if (!enemy_read_trait(builder, &body, words)) {
            return false;
        }
    }
    phase->method = body.method;
    phase->body = enemy_add(builder, &body);
    return true;
}

bool boss_read_phase(stage_builder *builder) {
    static const char *const words[] = {"end", "part", NULL};
    int first_line = text_line_number(builder->text);
    boss_phase phase = {.frames = {0, 1}};
    part_totals parts = {0};
    if (builder->phases->len == PHASE_LIMIT) {
        return builder_fail(builder, "a boss has at most %d phases", PHASE_LIMIT);
    }
    if (!read_phase_line(builder, &phase)) {
        return false;
    }
    for (uint8_t is_part = true; is_part;) {
        if (!builder_next_line(builder)) {
            return text_fail_at(builder->text, first_line, builder->error, "this phase has no end");
        }
        if (!builder_keyword(builder, "line", words, &is_part) ||
            (is_part && !spawns_read_part(builder, 0, &parts))) {
            return false;
        }
    }
    int strength = parts.vital_strength;
    if (strength < 1 || strength > STRENGTH_LIMIT) {
        return text_fail_at(builder->text, first_line, builder->error,
                            "the parts that this phase hangs on have %d health; it needs 1 to %d",
                            strength, STRENGTH_LIMIT);
    }
    if (parts.count >= ENEMY_SLOTS) {
        return text_fail_at(builder->text, first_line, builder->error,
                            "this phase has %d parts; there is room for %d", parts.count,
                            ENEMY_SLOTS - 1);
    }
    phase.gauge_step = (uint8_t)((strength + BOSS_GAUGE_CELLS - 1) / BOSS_GAUGE_CELLS);
    phase.cues = spawns_add_cues(builder);
    g_array_append_val(builder->phases, phase);
    return true;
}
