#include "engine/host/replay/frame.h"

#include "engine/core/sound.h"
#include "engine/host/checksum.h"
#include "engine/host/machine.h"

#include <string.h>

#define VDP_WRITE_REGISTER 0x80

typedef struct {
    uint8_t psg_register;
    bool envelope_started;
} watch;

static void watch_write(void *context, uint8_t port, uint8_t value) {
    watch *seen = context;
    if (port == PORT_PSG_REGISTER) {
        seen->psg_register = value;
    } else if (port == PORT_PSG_VALUE && seen->psg_register == PSG_ENVELOPE_SHAPE) {
        seen->envelope_started = true;
    }
}

recorded_tick recorder_play_tick(button_mask down) {
    watch seen = {0};
    machine_set_tap(watch_write, &seen);
    machine_tick(down);
    machine_set_tap(NULL, NULL);
    return (recorded_tick){down, seen.envelope_started};
}

static void put_little_endian(uint8_t bytes[sizeof(uint32_t)], uint32_t number) {
    for (size_t i = 0; i < sizeof number; i++) {
        bytes[i] = (uint8_t)(number >> 8 * i);
    }
}

uint32_t recorder_extend_trail(uint32_t trail, uint32_t state_hash) {
    uint8_t bytes[sizeof state_hash];
    put_little_endian(bytes, state_hash);
    return checksum_extend(trail, bytes, sizeof bytes);
}

void frame_note_result(replay_result *result) {
    game_status now = machine_game->status();
    result->score = now.score;
    result->hash = machine_state_hash();
    result->stage = now.stage;
}

void frame_follow(track_frame *frame, replay_result *result, const recorded_tick *tick) {
    result->ticks++;
    frame_note_result(result);
    result->trail = recorder_extend_trail(result->trail, result->hash);
    frame_capture(frame);
    frame->envelope_starts += tick->envelope_started;
}

void frame_capture(track_frame *frame) {
    memcpy(frame->vram, machine_vdp.vram, sizeof frame->vram);
    memcpy(frame->vdp_registers, machine_vdp.registers, sizeof frame->vdp_registers);
    memcpy(frame->psg_registers, machine_psg.registers, sizeof frame->psg_registers);
    frame->effect_channel = sound.borrowed;
    put_little_endian(frame->score, machine_score());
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
    uint32_t points = 0;
    for (size_t i = sizeof frame->score; i-- > 0;) {
        points = points << 8 | frame->score[i];
    }
    return points;
}
