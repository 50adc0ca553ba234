#include "engine/chips/vdp_layers.h"

enum {
    ADDRESS_MASK = VDP_VRAM_SIZE - 1,
    SECOND_BYTE_REGISTER = 0x80,
    SECOND_BYTE_WRITE = 0x40
};

const uint8_t vdp_palette[VDP_COLOUR_COUNT][3] = {
    {0, 5, 0},      {0, 5, 0},       {60, 197, 72},   {115, 217, 124},
    {91, 96, 223},  {130, 130, 238}, {189, 105, 80},  {98, 228, 235},
    {221, 112, 89}, {254, 146, 124}, {204, 204, 92},  {221, 216, 134},
    {55, 175, 64},  {185, 112, 181}, {202, 211, 201}, {249, 255, 248}};

/* The bits that each register has. */
static const uint8_t register_masks[VDP_REGISTER_COUNT] = {0x03, 0xFB, 0x0F, 0xFF,
                                                           0x07, 0x7F, 0x07, 0xFF};

void vdp_reset(vdp_chip *vdp) {
    memset(vdp, 0, sizeof *vdp);
}

static void step_address(vdp_chip *vdp) {
    vdp->address = (vdp->address + 1) & ADDRESS_MASK;
    vdp->has_first_byte = false;
}

void vdp_write_data(vdp_chip *vdp, uint8_t byte) {
    vdp->vram[vdp->address] = byte;
    vdp->read_ahead = byte; /* reads and writes share one buffer */
    step_address(vdp);
}

uint8_t vdp_read_data(vdp_chip *vdp) {
    uint8_t byte = vdp->read_ahead;
    vdp->read_ahead = vdp->vram[vdp->address];
    step_address(vdp);
    return byte;
}

void vdp_write_control(vdp_chip *vdp, uint8_t byte) {
    vdp->has_first_byte = !vdp->has_first_byte;
    if (vdp->has_first_byte) {
        vdp->first_byte = byte;
        vdp->address = (uint16_t)((vdp->address & 0xFF00) | byte);
        return;
    }
    /* A register write passes through the address too, and so spoils it. */
    vdp->address = (uint16_t)((byte << 8 | vdp->first_byte) & ADDRESS_MASK);
    if (byte & SECOND_BYTE_REGISTER) {
        unsigned reg = byte % VDP_REGISTER_COUNT;
        vdp->registers[reg] = vdp->first_byte & register_masks[reg];
    } else if (!(byte & SECOND_BYTE_WRITE)) {
        vdp_read_data(vdp);
    }
}

uint8_t vdp_read_status(vdp_chip *vdp) {
    uint8_t status = vdp->status;
    vdp->status &= VDP_STATUS_SPRITE_NUMBER;
    vdp->has_first_byte = false;
    return status;
}

bool vdp_is_showing(const vdp_chip *vdp) {
    return vdp->registers[REGISTER_CONTROL] & CONTROL_SHOW;
}

uint8_t vdp_backdrop(const vdp_chip *vdp) {
    return vdp->registers[REGISTER_TEXT_COLOURS] & 0x0F;
}

static bool shows_sprites(const vdp_chip *vdp) {
    return vdp_is_showing(vdp) && !(vdp->registers[REGISTER_CONTROL] & CONTROL_TEXT);
}

void vdp_end_frame(vdp_chip *vdp) {
    if (shows_sprites(vdp)) {
        uint8_t found = vdp_sprite_status(vdp);
        if (vdp->status & VDP_STATUS_FIFTH_SPRITE) {
            found &= VDP_STATUS_COLLISION; /* the first fifth sprite stays until it is read */
        } else {
            vdp->status &= VDP_STATUS_FRAME | VDP_STATUS_COLLISION;
        }
        if (vdp->status & VDP_STATUS_FRAME) {
            found &= (uint8_t)~VDP_STATUS_FIFTH_SPRITE; /* an unread frame flag blocks it */
        }
        vdp->status |= found;
    }
    vdp->status |= VDP_STATUS_FRAME;
}

void vdp_render(const vdp_chip *vdp, vdp_sprite_limit limit, vdp_picture *picture) {
    if (vdp_is_showing(vdp)) {
        vdp_draw_tiles(vdp, vdp_backdrop(vdp), picture);
    } else {
        memset(picture, vdp_backdrop(vdp), sizeof *picture);
    }
    if (shows_sprites(vdp)) {
        vdp_draw_sprites(vdp, limit, false, picture);
    }
}

void vdp_render_sprite_numbers(const vdp_chip *vdp, vdp_sprite_limit limit, vdp_picture *numbers) {
    memset(numbers, VDP_NO_SPRITE, sizeof *numbers);
    if (shows_sprites(vdp)) {
        vdp_draw_sprites(vdp, limit, true, numbers);
    }
}
