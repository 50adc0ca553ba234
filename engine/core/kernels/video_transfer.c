/* The plain transfers of engine/core/video.h. */
#include "engine/core/hardware.h"
#include "engine/core/video.h"

void video_seek(uint16_t address) {
    hw_vdp_control((uint8_t)address);
    hw_vdp_control((uint8_t)(address >> 8) | HW_VDP_FOR_WRITING);
}

void video_write(const uint8_t *bytes, uint16_t length) {
    do {
        hw_vdp_data(*bytes++);
    } while (--length);
}

void video_fill(uint8_t byte, uint16_t length) {
    do {
        hw_vdp_data(byte);
    } while (--length);
}

void video_write_tile(uint16_t address, const uint8_t bytes[TILE_BYTES]) {
    video_seek(address);
    video_write(bytes, TILE_BYTES);
}
