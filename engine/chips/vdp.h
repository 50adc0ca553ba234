/* The TMS9918A video chip, driven through its two ports and drawn a whole frame at a time.
 *
 * It has the four screen modes and their undocumented mixtures, the table masks of Graphics II,
 * sprites with the limit of four to a line, and the status flags. It leaves out the border, the
 * 4 KB memory mode, access timing, and changes made part of the way down a frame.
 * A chip holds no pointer: copy it to take a snapshot. */
#ifndef CHIPS_VDP_H
#define CHIPS_VDP_H

#include <stdbool.h>
#include <stdint.h>

enum {
    VDP_WIDTH = 256,
    VDP_HEIGHT = 192,
    VDP_VRAM_SIZE = 0x4000,
    VDP_REGISTER_COUNT = 8,
    VDP_COLOUR_COUNT = 16,
    VDP_NO_SPRITE = 0xFF
};

enum {
    VDP_STATUS_FRAME = 0x80,
    VDP_STATUS_FIFTH_SPRITE = 0x40,
    VDP_STATUS_COLLISION = 0x20,
    VDP_STATUS_SPRITE_NUMBER = 0x1F
};

typedef enum {
    VDP_FOUR_SPRITES_A_LINE,
    VDP_NO_SPRITE_LIMIT
} vdp_sprite_limit;

typedef struct {
    uint8_t vram[VDP_VRAM_SIZE];
    uint8_t registers[VDP_REGISTER_COUNT];
    uint16_t address;
    uint8_t read_ahead;
    uint8_t first_byte; /* of a control pair */
    bool has_first_byte;
    uint8_t status;
} vdp_chip;

typedef struct {
    uint8_t pixels[VDP_HEIGHT][VDP_WIDTH];
} vdp_picture;

/* Red, green and blue of each colour index, as openMSX shows a TMS9918A. */
extern const uint8_t vdp_palette[VDP_COLOUR_COUNT][3];

/* The same as 0xRRGGBB. */
static inline uint32_t vdp_rgb(int index) {
    const uint8_t *parts = vdp_palette[index];
    return (uint32_t)(parts[0] << 16 | parts[1] << 8 | parts[2]);
}

/* Zeroes everything, VRAM included. */
void vdp_reset(vdp_chip *vdp);

void vdp_write_data(vdp_chip *vdp, uint8_t byte);
void vdp_write_control(vdp_chip *vdp, uint8_t byte);
uint8_t vdp_read_data(vdp_chip *vdp);

/* Reading clears the three flags and forgets half a control pair. */
uint8_t vdp_read_status(vdp_chip *vdp);

/* Raises the status flags that showing one frame would. Only a reader of the status needs it. */
void vdp_end_frame(vdp_chip *vdp);

/* False while the screen is blanked to the backdrop colour. */
bool vdp_is_showing(const vdp_chip *vdp);

/* The colour index of the border, and of whatever is transparent. */
uint8_t vdp_backdrop(const vdp_chip *vdp);

/* Draws colour indices. Index 0 appears only where the backdrop itself is 0, and is black. */
void vdp_render(const vdp_chip *vdp, vdp_sprite_limit limit, vdp_picture *picture);

/* Draws, for each pixel, the number of the sprite that is seen there, or VDP_NO_SPRITE. */
void vdp_render_sprite_numbers(const vdp_chip *vdp, vdp_sprite_limit limit, vdp_picture *numbers);

#endif
