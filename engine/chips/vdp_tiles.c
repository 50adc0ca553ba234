/* The tile layer, in each screen mode. */
#include "engine/chips/vdp_layers.h"

enum {
    TILE = 8,
    COLUMNS = VDP_WIDTH / TILE,
    ROWS = VDP_HEIGHT / TILE,
    THIRD_ROWS = 8,
    THIRD_BYTES = 0x800,
    TEXT_COLUMNS = 40,
    TEXT_WIDTH = 6,
    TEXT_LEFT = 6, /* these two margins are openMSX 21's */
    STRIPES_LEFT = 8,
    LEFT_HALF = 0xF0 /* the pattern of a multicolour block, and of a stripe */
};

#define BIT(n, bit) ((n) >> (bit) & 1 ? 0xFF : 0)
#define MASK(n)                                                                                    \
    {BIT(n, 7), BIT(n, 6), BIT(n, 5), BIT(n, 4), BIT(n, 3), BIT(n, 2), BIT(n, 1), BIT(n, 0)}
#define MASKS_4(n) MASK(n), MASK((n) + 1), MASK((n) + 2), MASK((n) + 3)
#define MASKS_16(n) MASKS_4(n), MASKS_4((n) + 4), MASKS_4((n) + 8), MASKS_4((n) + 12)
#define MASKS_64(n) MASKS_16(n), MASKS_16((n) + 16), MASKS_16((n) + 32), MASKS_16((n) + 48)

const uint8_t vdp_pattern_masks[256][8] = {MASKS_64(0), MASKS_64(64), MASKS_64(128), MASKS_64(192)};

/* What a colour byte paints, eight pixels wide, with the backdrop in place of transparency. */
typedef struct {
    uint64_t background[256];
    uint64_t difference[256]; /* background XOR foreground */
} inks;

static void mix_inks(inks *ink, uint8_t backdrop) {
    uint64_t solid[VDP_COLOUR_COUNT];
    for (unsigned colour = 0; colour < VDP_COLOUR_COUNT; colour++) {
        solid[colour] = vdp_eight_of(colour ? colour : backdrop);
    }
    for (unsigned front = 0; front < VDP_COLOUR_COUNT; front++) {
        for (unsigned back = 0; back < VDP_COLOUR_COUNT; back++) {
            ink->background[front << 4 | back] = solid[back];
            ink->difference[front << 4 | back] = solid[back] ^ solid[front];
        }
    }
}

static inline void paint(uint8_t *pixels, const inks *ink, uint8_t pattern, uint8_t colours) {
    uint64_t eight = ink->background[colours] ^ (ink->difference[colours] & vdp_mask_of(pattern));
    memcpy(pixels, &eight, sizeof eight);
}

static const uint8_t *name_table(const vdp_chip *vdp) {
    return &vdp->vram[(vdp->registers[REGISTER_NAMES] & 0x0F) << 10];
}

/* With thirds, a table's register is a mask on the address, not a base to add to it. */
static unsigned in_third(unsigned mask, unsigned row, unsigned name) {
    return mask & (VDP_VRAM_SIZE / 2 | row / THIRD_ROWS * THIRD_BYTES | name * TILE);
}

static unsigned pattern_base(const vdp_chip *vdp) {
    return (vdp->registers[REGISTER_PATTERNS] & 0x07U) * THIRD_BYTES;
}

static const uint8_t *pattern_of(const vdp_chip *vdp, unsigned row, unsigned name) {
    if (vdp->registers[REGISTER_MODE] & MODE_THIRDS) {
        return &vdp->vram[in_third(pattern_base(vdp) | (THIRD_BYTES - 1), row, name)];
    }
    return &vdp->vram[pattern_base(vdp) + name * TILE];
}

static void draw_graphics_1(const vdp_chip *vdp, const inks *ink, vdp_picture *picture) {
    const uint8_t *names = name_table(vdp);
    const uint8_t *colours = &vdp->vram[vdp->registers[REGISTER_COLOURS] << 6];
    for (unsigned row = 0; row < ROWS; row++) {
        for (unsigned x = 0; x < VDP_WIDTH; x += TILE, names++) {
            const uint8_t *pattern = pattern_of(vdp, row, *names);
            for (unsigned line = 0; line < TILE; line++) {
                paint(&picture->pixels[row * TILE + line][x], ink, pattern[line],
                      colours[*names / 8]);
            }
        }
    }
}

static void draw_graphics_2(const vdp_chip *vdp, const inks *ink, vdp_picture *picture) {
    const uint8_t *names = name_table(vdp);
    unsigned colour_mask = (unsigned)vdp->registers[REGISTER_COLOURS] << 6 | 0x3F;
    /* On Texas Instruments' chips the colour table's mask cuts pattern addresses as well. */
    unsigned pattern_mask = pattern_base(vdp) | (colour_mask & (THIRD_BYTES - 1));
    for (unsigned row = 0; row < ROWS; row++) {
        for (unsigned x = 0; x < VDP_WIDTH; x += TILE, names++) {
            const uint8_t *pattern = &vdp->vram[in_third(pattern_mask, row, *names)];
            const uint8_t *colours = &vdp->vram[in_third(colour_mask, row, *names)];
            for (unsigned line = 0; line < TILE; line++) {
                paint(&picture->pixels[row * TILE + line][x], ink, pattern[line], colours[line]);
            }
        }
    }
}

static void draw_multicolour(const vdp_chip *vdp, const inks *ink, vdp_picture *picture) {
    for (unsigned y = 0; y < VDP_HEIGHT; y++) {
        const uint8_t *names = name_table(vdp) + y / TILE * COLUMNS;
        for (unsigned x = 0; x < VDP_WIDTH; x += TILE, names++) {
            paint(&picture->pixels[y][x], ink, LEFT_HALF,
                  pattern_of(vdp, y / TILE, *names)[y / 4 % TILE]);
        }
    }
}

/* Text and multicolour at once show stripes, whatever VRAM holds. */
static void draw_text(const vdp_chip *vdp, uint8_t backdrop, const inks *ink,
                      vdp_picture *picture) {
    bool stripes = vdp->registers[REGISTER_CONTROL] & CONTROL_MULTICOLOUR;
    unsigned left = stripes ? STRIPES_LEFT : TEXT_LEFT;
    memset(picture, backdrop, sizeof *picture);
    for (unsigned y = 0; y < VDP_HEIGHT; y++) {
        const uint8_t *names = name_table(vdp) + y / TILE * TEXT_COLUMNS;
        for (unsigned column = 0; column < TEXT_COLUMNS; column++) {
            uint8_t eight[TILE];
            paint(eight, ink,
                  stripes ? LEFT_HALF : pattern_of(vdp, y / TILE, names[column])[y % TILE],
                  vdp->registers[REGISTER_TEXT_COLOURS]);
            memcpy(&picture->pixels[y][left + column * TEXT_WIDTH], eight, TEXT_WIDTH);
        }
    }
}

void vdp_draw_tiles(const vdp_chip *vdp, uint8_t backdrop, vdp_picture *picture) {
    inks ink;
    mix_inks(&ink, backdrop);
    if (vdp->registers[REGISTER_CONTROL] & CONTROL_TEXT) {
        draw_text(vdp, backdrop, &ink, picture);
    } else if (vdp->registers[REGISTER_CONTROL] & CONTROL_MULTICOLOUR) {
        draw_multicolour(vdp, &ink, picture);
    } else if (vdp->registers[REGISTER_MODE] & MODE_THIRDS) {
        draw_graphics_2(vdp, &ink, picture);
    } else {
        draw_graphics_1(vdp, &ink, picture);
    }
}
