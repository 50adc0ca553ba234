#include "game/desktop/commands/aim/choices.h"

#include "engine/aim/analysis/names.h"
#include "engine/aim/kit/measure.h"

#define FINER_THAN_DIRECTIONS (-1)

static void add(GArray *choices, const aim_budget *budget, const char *name, const char *command,
                aim_summary summary, const aim_cost *cost) {
    aim_bytes bytes = budget->velocity ? cost->velocity_bytes : cost->direction_bytes;
    aim_choice choice = {.row = sheet_row_of(g_intern_string(name), summary, cost),
                         .error = summary.mean_error,
                         .bytes = (int)(bytes.code + bytes.table),
                         .cycles =
                             (int)(budget->velocity ? cost->velocity : cost->direction).worst};
    choice.row.command = g_intern_string(command);
    choice.fits = choice.bytes <= budget->bytes && choice.cycles <= budget->cycles;
    g_array_append_val(choices, choice);
}

static int directions_of(uint8_t method) {
    if (method == AIM_RATIO_FINE || method == AIM_PYTHAGORAS) {
        return FINER_THAN_DIRECTIONS;
    }
    aim_request request = {.method = method, .speed = AIM_REPORT_SPEED};
    bool in_lanes = aim_along(0, &request) == aim_along(1, &request);
    return METER_DIRECTIONS / (in_lanes ? AIM_LANE : 1);
}

static bool add_method(GArray *choices, const aim_budget *budget, uint8_t method, GError **error) {
    int directions = directions_of(method);
    if (!aim_method_has_routine(method) || method == AIM_RANDOM ||
        (budget->directions != 0 && budget->directions != directions) ||
        (!budget->velocity && directions == FINER_THAN_DIRECTIONS)) {
        return true;
    }
    if (!aim_cost_of(method)) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOSYS,
                    "choosing needs the Z80's figures, and this build had no SDCC or no z80ex");
        return false;
    }
    aim_summary summary = aim_summarise(aim_method_shooter, &method);
    g_autofree char *command = aim_method_command(method, budget->velocity);
    add(choices, budget, aim_names[method], command, summary, aim_cost_of(method));
    if (budget->velocity && aim_fixed_cost_of(method)) {
        g_autoptr(aim_routine) fixed = aim_routine_at_speed(method, AIM_REPORT_SPEED);
        g_autofree char *name = g_strconcat(aim_names[method], " at one speed", NULL);
        add(choices, budget, name, fixed->command, summary, aim_fixed_cost_of(method));
    }
    return true;
}

static bool add_grid(GArray *choices, const aim_budget *budget, aim_grid grid, GError **error) {
    if (aim_grid_bytes(&grid) > ROUTINE_MOST_CELLS || (grid.quarter && grid.directions % 4 != 0)) {
        return true;
    }
    aim_cost cost;
    if (aim_grid_cost_of(&grid)) {
        cost = *aim_grid_cost_of(&grid);
    } else {
        g_autoptr(aim_routine) routine = aim_routine_of_grid(&grid, AIM_PIXEL);
        if (!aim_routine_cost(routine, &cost, error)) {
            return false;
        }
    }
    g_autofree char *name = g_strdup_printf("%s %d px %d", grid.quarter ? "quarter" : "whole",
                                            grid.cell, grid.directions);
    g_autofree char *table = aim_grid_command(&grid, AIM_PIXEL);
    g_autofree char *command = g_strconcat(table, " --format z80", NULL);
    add(choices, budget, name, command, aim_summarise(aim_grid_shooter, &grid), &cost);
    return true;
}

static int by_merit(gconstpointer first, gconstpointer second) {
    const aim_choice *a = first;
    const aim_choice *b = second;
    double gap = a->row.figures[FIGURE_MEAN_ERROR] - b->row.figures[FIGURE_MEAN_ERROR];
    return gap != 0                 ? (gap > 0) - (gap < 0)
           : a->cycles != b->cycles ? a->cycles - b->cycles
                                    : a->bytes - b->bytes;
}

/* Sorted, a choice can be beaten only by one before it. */
static void mark_best(GArray *choices) {
    aim_choice *all = &g_array_index(choices, aim_choice, 0);
    for (guint i = 0; i < choices->len; i++) {
        all[i].best = all[i].fits;
        for (guint j = 0; j < i; j++) {
            all[i].best &= all[j].cycles > all[i].cycles || all[j].bytes > all[i].bytes;
        }
    }
}

GArray *aim_choices(const aim_budget *budget, GError **error) {
    g_autoptr(GArray) choices = g_array_new(false, false, sizeof(aim_choice));
    for (uint8_t method = 0; method < AIM_METHOD_COUNT; method++) {
        if (!add_method(choices, budget, method, error)) {
            return NULL;
        }
    }
    for (int index = 0; index < AIM_MEASURED_GRIDS;
         index += budget->directions ? AIM_MEASURED_DIRECTIONS : 1) {
        aim_grid grid = aim_measured_grid(index);
        grid.directions = budget->directions ? budget->directions : grid.directions;
        if (!add_grid(choices, budget, grid, error)) {
            return NULL;
        }
    }
    g_array_sort(choices, by_merit);
    mark_best(choices);
    return g_steal_pointer(&choices);
}

static double excess(const aim_choice *choice, const aim_budget *budget) {
    return MAX((double)choice->bytes / budget->bytes, (double)choice->cycles / budget->cycles);
}

const aim_choice *aim_nearest_choice(const GArray *choices, const aim_budget *budget) {
    const aim_choice *nearest = &g_array_index(choices, aim_choice, 0);
    for (guint i = 1; i < choices->len; i++) {
        const aim_choice *choice = &g_array_index(choices, aim_choice, i);
        nearest = excess(choice, budget) < excess(nearest, budget) ? choice : nearest;
    }
    return nearest;
}
