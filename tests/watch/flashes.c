#include "tests/watch/flashes.h"

#include <math.h>
#include <string.h>

enum {
    WHITE = 1000,
    LEAST_CHANGE = WHITE / 10 * FLASH_TILE * FLASH_TILE,
    LEAST_TILES = FLASH_TILES / 4
};

static double linear(uint8_t srgb) {
    double value = srgb / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static void sum_tiles(const vdp_picture *picture, int *sums) {
    int luminances[VDP_COLOUR_COUNT];
    for (int i = 0; i < VDP_COLOUR_COUNT; i++) {
        const uint8_t *rgb = vdp_palette[i];
        luminances[i] = (int)(WHITE * (0.2126 * linear(rgb[0]) + 0.7152 * linear(rgb[1]) +
                                       0.0722 * linear(rgb[2])));
    }
    for (int tile = 0; tile < FLASH_TILES; tile++) {
        int left = tile * FLASH_TILE % VDP_WIDTH;
        int top = tile * FLASH_TILE / VDP_WIDTH * FLASH_TILE;
        int sum = 0;
        for (int y = top; y < top + FLASH_TILE; y++) {
            for (int x = 0; x < FLASH_TILE; x++) {
                sum += luminances[picture->pixels[y][left + x]];
            }
        }
        sums[tile] = sum;
    }
}

/* Against each tile's extremes, so that a fade counts as well as a cut. */
static int direction_of_change(flash_meter *meter, const int *sums) {
    int lighter = 0;
    int darker = 0;
    for (int tile = 0; tile < FLASH_TILES; tile++) {
        int sum = sums[tile];
        lighter += sum - meter->darkest[tile] >= LEAST_CHANGE;
        darker += meter->lightest[tile] - sum >= LEAST_CHANGE;
        meter->darkest[tile] = sum < meter->darkest[tile] ? sum : meter->darkest[tile];
        meter->lightest[tile] = sum > meter->lightest[tile] ? sum : meter->lightest[tile];
    }
    if (lighter >= LEAST_TILES && darker >= LEAST_TILES) {
        return meter->direction > 0 ? -1 : 1; /* two areas that swap */
    }
    return (lighter >= LEAST_TILES) - (darker >= LEAST_TILES);
}

double flashes_watch(flash_meter *meter, const vdp_picture *picture) {
    int sums[FLASH_TILES];
    sum_tiles(picture, sums);
    int direction = direction_of_change(meter, sums);
    meter->changed[meter->frames++ % FLASH_FRAMES_A_SECOND] =
        direction && direction != meter->direction;
    if (direction) {
        meter->direction = direction;
        memcpy(meter->darkest, sums, sizeof sums);
        memcpy(meter->lightest, sums, sizeof sums);
    }
    int changes = 0;
    for (int i = 0; i < FLASH_FRAMES_A_SECOND; i++) {
        changes += meter->changed[i];
    }
    return changes / 2.0;
}
