/* Inside the VDP: its register bits and the two layers that make a picture. */
#ifndef CHIPS_VDP_LAYERS_H
#define CHIPS_VDP_LAYERS_H

#include "engine/chips/vdp.h"

#include <string.h>

enum {
    REGISTER_MODE,
    REGISTER_CONTROL,
    REGISTER_NAMES,
    REGISTER_COLOURS,
    REGISTER_PATTERNS,
    REGISTER_SPRITES,
    REGISTER_SPRITE_PATTERNS,
    REGISTER_TEXT_COLOURS
};

enum {
    MODE_THIRDS = 0x02, /* M3: each third of the screen has its own patterns */
    CONTROL_SHOW = 0x40,
    CONTROL_TEXT = 0x10,        /* M1 */
    CONTROL_MULTICOLOUR = 0x08, /* M2 */
    CONTROL_LARGE_SPRITES = 0x02,
    CONTROL_MAGNIFY = 0x01
};

/* Pixels are drawn eight at once, a byte each. This is 0xFF where a pattern has a bit set. */
extern const uint8_t vdp_pattern_masks[256][8];

static inline uint64_t vdp_eight_of(unsigned colour) {
    return colour * UINT64_C(0x0101010101010101);
}

static inline uint64_t vdp_mask_of(uint8_t pattern) {
    uint64_t mask;
    memcpy(&mask, vdp_pattern_masks[pattern], sizeof mask);
    return mask;
}

void vdp_draw_tiles(const vdp_chip *vdp, uint8_t backdrop, vdp_picture *picture);

/* Draws over the picture, in each sprite's colour or else in its number. */
void vdp_draw_sprites(const vdp_chip *vdp, vdp_sprite_limit limit, bool as_numbers,
                      vdp_picture *picture);

/* The status register's collision and fifth-sprite bits for one frame. */
uint8_t vdp_sprite_status(const vdp_chip *vdp);

#endif
