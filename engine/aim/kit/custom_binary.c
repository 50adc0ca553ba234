#include "engine/aim/kit/custom.h"
#include "engine/aim/kit/measure.h"
#include "engine/text/file.h"

enum {
    OPCODE_JP = 0xC3,
    JUMP_SIZE = 3,
    PAGE = 256
};

/* A jump at the very start is only the way in, so it counts for neither cycles nor bytes. */
static size_t follow_jump(meter_program *program) {
    if (program->size <= JUMP_SIZE || program->bytes[0] != OPCODE_JP) {
        return 0;
    }
    program->entry = (uint16_t)(program->bytes[1] | program->bytes[2] << 8);
    return JUMP_SIZE;
}

/* Where the tables follow the code, the zeros that bring them to a page are padding. Where they
 * come first or lie within it, all counts as code. */
static aim_bytes count_bytes(const meter_program *program, const meter_run *run, size_t skipped) {
    size_t tables = program->size;
    size_t code_end = tables;
    if (run->first_data != UINT16_MAX && run->first_data > run->last_code) {
        size_t page = run->first_data / PAGE * PAGE;
        bool padded = page > run->last_code && program->bytes[page - 1 - program->origin] == 0;
        code_end = tables = (padded ? page : run->first_data) - program->origin;
        while (padded && code_end > skipped && program->bytes[code_end - 1] == 0) {
            code_end--;
        }
    }
    return (aim_bytes){(uint32_t)(code_end - skipped), (uint32_t)(program->size - tables)};
}

static bool is_all_lanes(const meter_run *run) {
    uint32_t bits = 0;
    for (int target = 0; target < AIM_DOMAIN_SIZE; target++) {
        bits |= run->answers[target];
    }
    return bits % AIM_LANE == 0;
}

/* As the library's own methods get their velocity: from aim_lanes or aim_polar. */
static bool add_second_half(aim_cost *cost, const meter_run *run, GError **error) {
    g_autoptr(aim_routine) own =
        aim_routine_of_method(is_all_lanes(run) ? AIM_RADAR : AIM_LOGTABLE, true);
    uint32_t cycles[METER_DIRECTIONS];
    aim_cost size = {0};
    if (!aim_routine_second_half(own, cycles, error) || !aim_routine_size(own, &size, error)) {
        return false;
    }
    cost->velocity = aim_run_cycles(run, cycles);
    cost->velocity_bytes = cost->direction_bytes;
    cost->velocity_bytes.code += size.velocity_bytes.code - size.direction_bytes.code;
    cost->velocity_bytes.table += size.velocity_bytes.table - size.direction_bytes.table;
    return true;
}

static bool take_directions(aim_custom *custom, const meter_run *run, int directions,
                            const char *path, GError **error) {
    const aim_grid turn = {.directions = directions};
    for (int target = 0; target < AIM_DOMAIN_SIZE; target++) {
        int direction = (int)run->answers[target];
        if (direction >= directions) {
            aim_request request = aim_target_request(target);
            return file_refuse(error, path,
                               "for the target %d,%d the routine gave direction %d, but a turn has "
                               "only %d",
                               request.dx, request.dy, direction, directions);
        }
        custom->velocities[target] = aim_grid_velocity(&turn, direction, AIM_REPORT_SPEED);
    }
    return directions != METER_DIRECTIONS || add_second_half(&custom->cost, run, error);
}

aim_custom *aim_custom_run_binary(const char *path, aim_custom_setup setup, GError **error) {
    g_autoptr(GBytes) file = file_read(path, METER_MEMORY_END, error);
    if (!file) {
        return NULL;
    }
    meter_program program = {g_bytes_get_data(file, NULL), g_bytes_get_size(file), setup.origin,
                             setup.origin, setup.calling};
    if (program.size == 0 || program.origin + program.size > METER_MEMORY_END) {
        file_set_error(error, path, "has %zu bytes, and from %04Xh a routine may have 1 to %d",
                       program.size, program.origin, METER_MEMORY_END - program.origin);
        return NULL;
    }
    size_t skipped = follow_jump(&program);
    g_autofree meter_run *run = meter_sweep(&program, error);
    if (!run) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    aim_custom *custom = g_new0(aim_custom, 1);
    if (setup.calling == CALLING_DIRECTION) {
        custom->cost.direction = aim_run_cycles(run, NULL);
        custom->cost.direction_bytes = count_bytes(&program, run, skipped);
        if (!take_directions(custom, run, setup.directions, path, error)) {
            g_clear_pointer(&custom, g_free);
        }
        return custom;
    }
    custom->cost.velocity = aim_run_cycles(run, NULL);
    custom->cost.velocity_bytes = count_bytes(&program, run, skipped);
    for (int target = 0; target < AIM_DOMAIN_SIZE; target++) {
        custom->velocities[target] = run->answers[target];
    }
    return custom;
}
