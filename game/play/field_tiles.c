/* The field's tiles, made from the look of a method's bullets. */
#include "game/looks.h"
#include "game/play/field.h"

#include <string.h>

enum {
    GRID_ARM = 0xE0,
    GRID_STEM = 0x80
};

static uint8_t patterns[TILE_BYTES];
static uint8_t colours[TILE_BYTES];

static void write_tile(uint8_t tile) {
    for (uint16_t address = (uint16_t)(tile * TILE_BYTES);
         address < (uint16_t)(SCREEN_THIRDS * VRAM_THIRD); address += VRAM_THIRD) {
        video_write_tile(VRAM_PATTERNS + address, patterns);
        video_write_tile(VRAM_COLOURS + address, colours);
    }
}

void field_open(uint8_t sky) {
    field_clear();
    field.sky = sky;
    field.grid = 0;
    field.shown = true;
    memset(patterns, 0, sizeof patterns);
    memset(colours, sky, sizeof colours);
    write_tile(0);
}

void field_dress(uint8_t method) {
    field.method = method;
    field.tiles_left = FIELD_TILES - 1;
}

static void draw_grid_corner(void) {
    static const uint8_t corner[TILE_BYTES] = {GRID_ARM, GRID_STEM, GRID_STEM};
    uint8_t ink = field.sky == COLOUR_DARK_GREEN ? COLOUR_GREEN : COLOUR_DARK_GREEN;
    memcpy(patterns, corner, sizeof patterns);
    memset(colours, ink << 4 | field.sky, sizeof colours);
}

/* Half a tile. The lower two bits of quarters are its left and right. */
static void draw_pellets(uint8_t *rows, uint8_t quarters) {
    static const uint8_t sides[] = {0x00, 0xF0, 0x0F, 0xFF};
    uint8_t shown = sides[quarters & 3];
    uint16_t pellet = look_pellets[field.method];
    uint8_t upper = (uint8_t)(pellet >> 8);
    uint8_t lower = (uint8_t)pellet;
    rows[0] = ((upper & 0xF0) | upper >> 4) & shown;
    rows[1] = (uint8_t)(upper << 4 | (upper & 0x0F)) & shown;
    rows[2] = ((lower & 0xF0) | lower >> 4) & shown;
    rows[3] = (uint8_t)(lower << 4 | (lower & 0x0F)) & shown;
}

void field_load_tile(void) {
    uint8_t tile = FIELD_TILES - field.tiles_left--;
    if (tile == FIELD_GRID_TILE) {
        draw_grid_corner();
    } else {
        draw_pellets(patterns, tile);
        draw_pellets(patterns + PELLET_ROWS, tile >> 2);
        memset(colours, look_colours[field.method] << 4 | field.sky, sizeof colours);
        memcpy(field.patterns[tile & FIELD_QUARTERS], patterns, sizeof patterns);
    }
    write_tile(tile);
}
