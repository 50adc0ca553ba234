/* One entry of the sprite list of engine/core/sprites.h. */
#include "engine/core/sprites.h"
#include "engine/core/video.h"

void sprites_add(uint8_t x, uint8_t y, uint8_t pattern, uint8_t colour) {
    static uint8_t entry[4];
    if (!sprites.room) {
        return;
    }
    sprites.room--;
    if (x < SPRITE_CENTRE) {
        x += SPRITE_EARLY_PIXELS;
        colour |= SPRITE_EARLY_CLOCK;
    }
    entry[0] = (uint8_t)(y - SPRITE_CENTRE - 1); /* a sprite appears one line below its Y */
    entry[1] = (uint8_t)(x - SPRITE_CENTRE);
    entry[2] = pattern;
    entry[3] = colour;
    video_write(entry, sizeof entry);
}
