#include "engine/host/replay/frame.h"

#include "engine/core/sound.h"
#include "engine/host/machine.h"

#include <string.h>

#define VDP_WRITE_REGISTER 0x80

void frame_capture(track_frame *frame) {
    memcpy(frame->vram, machine_vdp.vram, sizeof frame->vram);
    memcpy(frame->vdp_registers, machine_vdp.registers, sizeof frame->vdp_registers);
    memcpy(frame->psg_registers, machine_psg.registers, sizeof frame->psg_registers);
    frame->effect_channel = sound.borrowed;
    guint32 points = GUINT32_TO_LE(machine_score());
    memcpy(frame->score, &points, sizeof frame->score);
}

/* Registers go through the ports, which drop the bits that a chip does not have. */
void frame_show(const track_frame *frame, bool start_envelope) {
    memcpy(machine_vdp.vram, frame->vram, sizeof frame->vram);
    for (int reg = 0; reg < VDP_REGISTER_COUNT; reg++) {
        vdp_write_control(&machine_vdp, frame->vdp_registers[reg]);
        vdp_write_control(&machine_vdp, (uint8_t)(VDP_WRITE_REGISTER | reg));
    }
    for (int reg = 0; reg < PSG_REGISTER_COUNT; reg++) {
        if (machine_psg.registers[reg] != frame->psg_registers[reg] ||
            (reg == PSG_ENVELOPE_SHAPE && start_envelope)) {
            psg_write(&machine_psg, (uint8_t)reg, frame->psg_registers[reg]);
        }
    }
    sound.borrowed = frame->effect_channel; /* which of the player's two volumes applies */
}

uint32_t frame_score(const track_frame *frame) {
    guint32 points = 0;
    memcpy(&points, frame->score, sizeof points);
    return GUINT32_FROM_LE(points);
}
