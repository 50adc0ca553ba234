/* The machine under the portable code: two chips, a window on banked ROM, and the frame clock.
 * This is the only header that knows which machine it is compiled for. engine/msx implements it
 * with ports, and engine/host with software chips. */
#ifndef CORE_HARDWARE_H
#define CORE_HARDWARE_H

#include <stdbool.h>
#include <stdint.h>

#define HW_BANK_SIZE 0x2000
#define HW_DATA_WINDOW 0xA000U /* on the Z80; compiled assets hold such addresses */

/* The MSX's ports, and the ASCII8 mapper's register for the data window. */
#define HW_VDP_DATA_PORT 0x98
#define HW_VDP_CONTROL_PORT 0x99
#define HW_PSG_REGISTER_PORT 0xA0
#define HW_PSG_VALUE_PORT 0xA1
#define HW_DATA_BANK_REGISTER 0x7800

/* In the second byte of an address for the VDP. */
#define HW_VDP_FOR_WRITING 0x40

enum {
    HW_PSG_NOISE = 6,
    HW_PSG_MIXER = 7,
    HW_PSG_VOLUME = 8, /* of the first channel */

    /* The mixer's top bits, 10, set the joystick ports' directions. Others can harm an MSX. */
    HW_MIXER_ALL_OFF = 0xBF,
    HW_MIXER_TONE = 0x01, /* of the first channel */
    HW_MIXER_NOISE = 0x08
};

#ifdef __SDCC

__sfr __at(HW_VDP_DATA_PORT) hw_port_vdp_data;
__sfr __at(HW_VDP_CONTROL_PORT) hw_port_vdp_control;
__sfr __at(HW_PSG_REGISTER_PORT) hw_port_psg_register;
__sfr __at(HW_PSG_VALUE_PORT) hw_port_psg_value;

#define hw_vdp_data(byte) (hw_port_vdp_data = (byte))
#define hw_vdp_control(byte) (hw_port_vdp_control = (byte))
#define hw_psg_write(reg, value) (hw_port_psg_register = (reg), hw_port_psg_value = (value))

/* Not a macro: SDCC 4.2 drops the store from a comma expression that is cast and then indexed. */
inline const uint8_t *hw_map_bank(uint8_t bank) {
    *(volatile uint8_t *)HW_DATA_BANK_REGISTER = bank;
    return (const uint8_t *)HW_DATA_WINDOW;
}

#else

/* While the picture is drawn, data writes must be 29 Z80 cycles apart. */
void hw_vdp_data(uint8_t byte);
void hw_vdp_control(uint8_t byte);
void hw_psg_write(uint8_t reg, uint8_t value);

/* Shows a bank of the ROM in the one data window and returns the window. Any call into another
 * module may map a different bank, so map again after one. */
const uint8_t *hw_map_bank(uint8_t bank);

#endif

/* Returns as the vertical blank begins: 15,900 cycles in which VRAM takes bytes at any speed.
 * No interrupt is taken outside this call. On the desktop it returns at once. */
void hw_wait_frame(void);

/* Frames that ended before the game asked to wait for them. The game may reset it. */
extern uint16_t hw_dropped_frames;

/* Only the music and a caption may depend on these: the rules count ticks, not seconds. */
extern bool hw_is_50hz;
extern bool hw_can_switch_rate; /* an MSX2 or later that started at 50 Hz */

/* From 50 Hz to 60, or back, for a television that cannot follow. Does nothing where it cannot. */
void hw_switch_frame_rate(void);

#endif
