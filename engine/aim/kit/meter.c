#include "engine/aim/kit/meter.h"

#include "engine/tools/z80/z80.h"

#include <stddef.h>

enum {
    REQUEST_ADDRESS = METER_MEMORY_END,
    RETURN_ADDRESS = 0xFFFF,
    LONGEST_INSTRUCTION = 4,
    MEGAROM_START = 0x4000,
    MEGAROM_END = 0xC000
};

typedef struct {
    z80_machine *z80;
    const meter_program *program;
    uint16_t instruction;
    uint16_t last_code;
    uint16_t first_data;
} bench;

static void note_read(void *context, uint16_t address) {
    bench *b = context;
    if ((uint16_t)(address - b->instruction) >= LONGEST_INSTRUCTION &&
        (uint16_t)(address - b->program->origin) < b->program->size) {
        b->first_data = MIN(b->first_data, address);
    }
}

/* A program that runs past the cartridge's addresses is also a MegaROM, whose banks are its own
 * 8 KB pieces. They start where they would be without a mapper. */
static void load(bench *b) {
    const meter_program *program = b->program;
    z80_write(b->z80, program->origin, program->bytes, program->size);
    if (program->origin == 0 && program->size > MEGAROM_END) {
        z80_insert_rom(b->z80, program->bytes, program->size);
        for (int address = MEGAROM_START; address < MEGAROM_END; address += Z80_BANK_SIZE) {
            z80_map_bank(b->z80, (uint16_t)address, (uint8_t)(address / Z80_BANK_SIZE));
        }
    }
    z80_watch_reads(b->z80, note_read, b);
}

/* The cycles, call and return included; 0 if the routine did not return in time. */
static uint32_t call(bench *b, z80_registers *registers) {
    uint32_t cycles = Z80_CALL_CYCLES;
    z80_poke16(b->z80, Z80_STACK_TOP - 2, RETURN_ADDRESS);
    z80_jump(b->z80, b->program->entry, Z80_STACK_TOP - 2);
    z80_set_registers(b->z80, registers);
    while (cycles <= METER_MOST_CYCLES && (b->instruction = z80_pc(b->z80)) != RETURN_ADDRESS) {
        b->last_code = MAX(b->last_code, b->instruction);
        cycles += z80_step(b->z80);
    }
    *registers = z80_get_registers(b->z80);
    return cycles <= METER_MOST_CYCLES && z80_sp(b->z80) == Z80_STACK_TOP ? cycles : 0;
}

static z80_registers pass(bench *b, const aim_request *request) {
    if (b->program->calling != CALLING_REQUEST) {
        return (z80_registers){
            .a = request->random, .hl = (uint16_t)request->dx, .de = (uint16_t)request->dy};
    }
    z80_poke16(b->z80, REQUEST_ADDRESS + offsetof(aim_request, dx), (uint16_t)request->dx);
    z80_poke16(b->z80, REQUEST_ADDRESS + offsetof(aim_request, dy), (uint16_t)request->dy);
    z80_poke(b->z80, REQUEST_ADDRESS + offsetof(aim_request, speed), request->speed);
    z80_poke(b->z80, REQUEST_ADDRESS + offsetof(aim_request, random), request->random);
    return (z80_registers){.a = request->random, .hl = REQUEST_ADDRESS};
}

meter_run *meter_sweep(const meter_program *program, GError **error) {
    g_autoptr(z80_machine) z80 = z80_new();
    meter_run *run = g_new(meter_run, 1);
    bench b = {.z80 = z80, .program = program, .first_data = UINT16_MAX};
    load(&b);
    for (int target = 0; target < AIM_DOMAIN_SIZE; target++) {
        aim_request request = aim_target_request(target);
        z80_registers registers = pass(&b, &request);
        run->cycles[target] = (uint16_t)call(&b, &registers);
        run->answers[target] = program->calling == CALLING_DIRECTION
                                   ? registers.a
                                   : AIM_VELOCITY(registers.de, registers.hl);
        if (run->cycles[target] == 0) {
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                        "for the target %d,%d the routine did not return within %d cycles, a whole "
                        "frame; it began at %04Xh, and was stopped at %04Xh",
                        request.dx, request.dy, METER_MOST_CYCLES, program->entry, z80_pc(z80));
            g_free(run);
            return NULL;
        }
    }
    run->last_code = b.last_code;
    run->first_data = b.first_data;
    return run;
}

void meter_second_half(const meter_program *program, int count, uint32_t *cycles) {
    g_autoptr(z80_machine) z80 = z80_new();
    bench b = {.z80 = z80, .program = program};
    load(&b);
    for (int direction = 0; direction < count; direction++) {
        z80_registers registers = {.a = (uint8_t)direction, .hl = AIM_REPORT_SPEED};
        cycles[direction] = call(&b, &registers);
    }
}
