/* The cover's tiles: loading them unseen, and dissolving them in and out. */
#include "engine/core/field/cover.h"
#include "engine/core/field/cycles.h"
#include "engine/core/field/load.h"
#include "engine/core/field/sky.h"

#include <string.h>

enum {
    DISSOLVED_IN_A_TICK = 3,

    /* A prime above any count of tiles: steps of it visit every tile, far from the one before. */
    SCATTER = 197
};

static void begin(uint8_t step) {
    cover.step = step;
    cover.tiles_left = cover.tile_count;
}

void cover_load(asset_handle asset) {
    memset(&cover, 0, sizeof cover);
    cover.asset = asset;
    memcpy((uint8_t *)&cover + sizeof cover.asset, asset_map(asset), sizeof(cover_header));
    cover.column = (uint8_t)(SCREEN_COLUMNS - cover.columns) / 2;
    cover.row = 1;
    cover.tile_count = FIELD_TILES_END - cover.first_tile;
    cover.tile_step = (uint8_t)SCATTER % cover.tile_count;
    begin(COVER_LOADS);
    field_plan_load();
}

static void keep_time_for(uint8_t frame, bool changes) {
    static cover_shape shape;
    const cover_shape *shapes =
        (const cover_shape *)(asset_map(cover.asset) + sizeof(cover_header));
    memcpy(&shape, &shapes[frame], sizeof shape);
    if (changes) {
        shape.draw_cycles += CYCLES_COVER_NEW_FRAME;
        shape.send_cycles += (int16_t)shape.write_cycles;
    }
    if (shape.draw_cycles > cover.most_draw_cycles) {
        cover.most_draw_cycles = shape.draw_cycles;
    }
    if (shape.send_cycles > (int16_t)cover.most_send_cycles) {
        cover.most_send_cycles = (uint16_t)shape.send_cycles;
    }
}

void cover_promise(uint8_t first_frame, uint8_t second_frame, bool moves) {
    bool changes = moves || first_frame != second_frame;
    cover.most_draw_cycles = 0;
    cover.most_send_cycles = 0;
    keep_time_for(first_frame, changes);
    keep_time_for(second_frame, changes);
    field_plan_load();
}

void cover_take_back_promise(void) {
    const cover_header *header = (const cover_header *)asset_map(cover.asset);
    cover.most_draw_cycles = header->most_draw_cycles;
    cover.most_send_cycles = header->most_send_cycles;
    field_plan_load();
}

static void take_next_tile(void) {
    static const uint8_t *drawn;
    static uint16_t offset;
    static uint8_t unseen[TILE_BYTES];
    cover.tiles_left--;
    if (cover.tile < cover.tile_step) {
        cover.tile += cover.tile_count;
    }
    cover.tile -= cover.tile_step;
    offset = (uint16_t)(uint8_t)(cover.first_tile + cover.tile) * TILE_BYTES;
    drawn = asset_map(cover.asset) + cover.tiles;
    drawn += (uint16_t)cover.tile * (2 * TILE_BYTES);
    memset(unseen, (uint8_t)(sky.colour << 4) | sky.colour, sizeof unseen);
    video_write_thirds(VRAM_COLOURS + offset,
                       cover.step == COVER_APPEARS ? drawn + TILE_BYTES : unseen);
    if (cover.step == COVER_LOADS) {
        video_write_thirds(VRAM_PATTERNS + offset, drawn);
    }
}

uint16_t cover_work(uint16_t spare) {
    static uint16_t left;
    left = spare;
    if (!cover_has_work()) {
        return left;
    }
    if (cover.step == COVER_HIDDEN || cover.step == COVER_SOLID) {
        begin(cover.wanted ? COVER_APPEARS : COVER_VANISHES);
    }
    uint16_t each = cover.step == COVER_LOADS ? CYCLES_LOAD_TILE : CYCLES_DISSOLVE_TILE;
    uint8_t most = cover.step == COVER_LOADS ? UINT8_MAX : DISSOLVED_IN_A_TICK;
    for (; most && cover.tiles_left && left >= each; most--) {
        left -= each;
        take_next_tile();
    }
    if (!cover.tiles_left) {
        cover.step = cover.step == COVER_APPEARS ? COVER_SOLID : COVER_HIDDEN;
    }
    return left;
}
