/* The field's rarer work: opening, closing, and making its tiles. */
#include "engine/core/field/tiles.h"
#include "engine/core/field/cover.h"
#include "engine/core/field/cycles.h"
#include "engine/core/field/field.h"
#include "engine/core/field/laser.h"
#include "engine/core/field/load.h"
#include "engine/core/field/sky.h"

#include <stddef.h>
#include <string.h>

#define SOLID_PELLET 0xFFFFU

static const uint8_t grid_corner[TILE_BYTES] = {0x80};

/* In the order of laser.h. A line runs down the middle of a quarter's column or row. */
static const uint8_t warnings[FIELD_SKY_TILES - FIELD_WARNING_TILES][TILE_BYTES] = {
    {0, 0x60, 0x60},
    {0, 0x06, 0x06},
    {0, 0, 0, 0, 0, 0x60, 0x60},
    {0, 0, 0, 0, 0, 0x06, 0x06},
    {0x20, 0x20, 0x20, 0x20, 0x20, 0x20},
    {0x04, 0x04, 0x04, 0x04, 0x04, 0x04},
    {0, 0, 0xFC},
    {0, 0, 0, 0, 0, 0xFC}};

static uint8_t patterns[TILE_BYTES];
static uint8_t colours[TILE_BYTES];

static void write_tile(uint8_t tile, uint8_t ink) {
    uint16_t offset = (uint16_t)(tile * TILE_BYTES);
    memset(colours, (uint8_t)(ink << 4) | sky.colour, sizeof colours);
    video_write_thirds(VRAM_PATTERNS + offset, patterns);
    video_write_thirds(VRAM_COLOURS + offset, colours);
}

void field_dress(uint8_t look, uint16_t pellet, uint8_t colour) {
    uint8_t *rows = field.pellets[look];
    uint8_t upper = (uint8_t)(pellet >> 8);
    uint8_t lower = (uint8_t)pellet;
    *rows++ = (upper & 0xF0) | upper >> 4;
    *rows++ = (uint8_t)(upper << 4) | (upper & 0x0F);
    *rows++ = (lower & 0xF0) | lower >> 4;
    *rows = (uint8_t)(lower << 4) | (lower & 0x0F);
    field.colours[look] = colour;
    field.lens_stale = true;
    if (field.step == FIELD_READY) {
        field.tiles_end = FIELD_BEAM_TILES;
    }
    field.next_tile = 1;
}

void field_open(asset_handle sky_asset) {
    memset(&field, 0, offsetof(field_state, colours));
    memset(&cover, 0, sizeof cover);
    field_clear();
    memcpy(&sky, asset_map(sky_asset), sizeof sky);
    sky.asset = sky_asset;
    field.shown = true;
    field_plan_load();
    field.step = FIELD_OPENS;
    field.tiles_end = FIELD_SKY_TILES + sky.tiles;
    field_dress(FIELD_LOOKS, SOLID_PELLET, sky.laser_colour);
    memset(patterns, 0, sizeof patterns);
    write_tile(0, sky.colour);
}

void field_keep_lens_slot(uint8_t slot) {
    field.lens_pattern = (uint8_t)(slot * SPRITE_PATTERN_STEP);
    field.lens_patterns = (uint16_t)(VRAM_SPRITE_PATTERNS + slot * SPRITE_PATTERN_BYTES);
}

void field_close(void) {
    field_clear();
    field.step = FIELD_CLOSES;
    field.grid = 0;
    field.tiles_end = field.next_tile;
    cover.step = COVER_NONE;
}

/* Half a tile. The lower two bits of `quarters` are its left and right. */
static void draw_pellets(uint8_t *rows, const uint8_t *pellet, uint8_t quarters) {
    static const uint8_t sides[] = {0x00, 0xF0, 0x0F, 0xFF};
    uint8_t shown = sides[quarters & (QUARTER_TOP_LEFT | QUARTER_TOP_RIGHT)];
    *rows++ = *pellet++ & shown;
    *rows++ = *pellet++ & shown;
    *rows++ = *pellet++ & shown;
    *rows = *pellet & shown;
}

/* Into `patterns`. Returns its ink. */
static uint8_t draw_tile(uint8_t tile) {
    if (tile >= FIELD_SKY_TILES) {
        const sky_tile *drawn = (const sky_tile *)(asset_map(sky.asset) + sizeof sky);
        drawn += (uint8_t)(tile - FIELD_SKY_TILES);
        memcpy(patterns, drawn->rows, sizeof patterns);
        return drawn->ink;
    }
    if (tile >= FIELD_WARNING_TILES) {
        memcpy(patterns, warnings[(uint8_t)(tile - FIELD_WARNING_TILES)], sizeof patterns);
        return sky.laser_colour;
    }
    if (tile == FIELD_GRID_TILE) {
        memcpy(patterns, grid_corner, sizeof patterns);
        return sky.colour == COLOUR_DARK_GREEN ? COLOUR_GREEN : COLOUR_DARK_GREEN;
    }
    uint8_t set = tile / FIELD_SECOND_LOOK_TILES;
    draw_pellets(patterns, field.pellets[set], tile);
    draw_pellets(patterns + PELLET_ROWS, field.pellets[set], tile >> 2);
    return field.colours[set];
}

uint16_t field_load_tiles(uint16_t spare) {
    static uint16_t left;
    if (field.step != FIELD_LOADS && field.step != FIELD_READY) {
        return spare - CYCLES_LOADING;
    }
    left = spare - CYCLES_LOADING;
    while (field.next_tile != field.tiles_end) {
        if (left < CYCLES_LOAD_TILE) {
            return left;
        }
        left -= CYCLES_LOAD_TILE;
        uint8_t ink = draw_tile(field.next_tile);
        write_tile(field.next_tile++, ink);
    }
    field.step = FIELD_READY;
    return cover_work(left);
}
