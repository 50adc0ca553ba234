/* One entry of the sprite list of engine/core/sprites.h. */
#include "engine/core/sprites.h"
#include "engine/core/video.h"

void sprites_add(uint8_t x, uint8_t y, uint8_t pattern, uint8_t colour) {
    static sprite_entry entry;
    if (!sprites.room) {
        return;
    }
    sprites.room--;
    if (x < SPRITE_CENTRE) {
        x += SPRITE_EARLY_PIXELS;
        colour |= SPRITE_EARLY_CLOCK;
    }
    entry.y = (uint8_t)(y - SPRITE_CENTRE - 1);
    entry.x = (uint8_t)(x - SPRITE_CENTRE);
    entry.pattern = pattern;
    entry.colour = colour;
    video_write((const uint8_t *)&entry, sizeof entry);
}
