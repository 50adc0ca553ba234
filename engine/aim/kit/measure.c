#include "engine/aim/kit/measure.h"

static meter_program program_at(const assembly *built, const char *entry, aim_calling calling) {
    gpointer address = g_hash_table_lookup(built->symbols, g_intern_string(entry));
    return (meter_program){built->bytes->data, built->bytes->len, 0,
                           (uint16_t)GPOINTER_TO_INT(address), calling};
}

static aim_bytes bytes_before(const listing *code, const assembly *built, guint end) {
    aim_bytes bytes = {0};
    for (guint i = 0; i < end; i++) {
        bool is_code = listing_line_at(code, i)->kind == LINE_INSTRUCTION;
        *(is_code ? &bytes.code : &bytes.table) +=
            (uint32_t)g_array_index(built->line_sizes, int, i);
    }
    return bytes;
}

bool aim_routine_size(const aim_routine *routine, aim_cost *cost, GError **error) {
    const listing *code = routine->code;
    g_autoptr(assembly) built = assembly_new(code, error);
    if (!built) {
        return false;
    }
    if (routine->calling == CALLING_DIRECTION) {
        cost->direction_bytes = bytes_before(code, built, routine->second_half_line);
        cost->direction_bytes.table += (uint32_t)code->banked_bytes;
    }
    if (routine->calling != CALLING_DIRECTION || routine->second_half) {
        cost->velocity_bytes = bytes_before(code, built, code->lines->len);
    }
    return true;
}

bool aim_routine_second_half(const aim_routine *routine, uint32_t cycles[METER_DIRECTIONS],
                             GError **error) {
    g_autoptr(assembly) built = assembly_new(routine->code, error);
    if (!built) {
        return false;
    }
    meter_program program = program_at(built, routine->second_half, routine->calling);
    meter_second_half(&program, routine->directions, cycles);
    for (int direction = 0; direction < routine->directions; direction++) {
        cycles[direction] += routine->speed == 0 ? LOAD_SPEED_CYCLES : 0;
    }
    return true;
}

aim_cycles aim_run_cycles(const meter_run *run, const uint32_t *second_half) {
    uint64_t sum = 0;
    uint32_t worst = 0;
    for (int target = 0; target < AIM_DOMAIN_SIZE; target++) {
        uint32_t cycles =
            run->cycles[target] + (second_half ? second_half[run->answers[target]] : 0);
        sum += cycles;
        worst = MAX(worst, cycles);
    }
    return (aim_cycles){(uint32_t)((sum + AIM_DOMAIN_SIZE / 2) / AIM_DOMAIN_SIZE), worst};
}

bool aim_routine_cost(const aim_routine *routine, aim_cost *cost, GError **error) {
    *cost = (aim_cost){0};
    g_autoptr(assembly) built = assembly_new(routine->code, error);
    if (!built || !aim_routine_size(routine, cost, error)) {
        return false;
    }
    meter_program program = program_at(built, routine->entry, routine->calling);
    g_autofree meter_run *run = meter_sweep(&program, error);
    uint32_t second_half[METER_DIRECTIONS] = {0};
    if (!run || (routine->second_half && !aim_routine_second_half(routine, second_half, error))) {
        return false;
    }
    *(routine->calling == CALLING_DIRECTION ? &cost->direction : &cost->velocity) =
        aim_run_cycles(run, NULL);
    if (routine->second_half) {
        cost->velocity = aim_run_cycles(run, second_half);
    }
    return true;
}
