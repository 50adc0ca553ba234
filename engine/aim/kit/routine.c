/* The library's own methods as routines. */
#include "engine/aim/kit/routine.h"

#include "engine/aim/analysis/names.h"
#include "engine/aim/analysis/tables.h"

typedef struct {
    const char *file;
    const char *entry;
    aim_calling calling;
    const char *second_half; /* in polar.s */
    const char *fixed_file;
    const char *fixed_entry;
} twin;

static const twin twins[AIM_METHOD_COUNT] = {
    [AIM_RATIO] = {"ratio.s", "aim_ratio_step", .calling = CALLING_VELOCITY},
    [AIM_RATIO_FINE] = {"ratio_fine.s", "aim_ratio_fine_at", .calling = CALLING_REQUEST},
    [AIM_PYTHAGORAS] = {"pythagoras.s", "aim_pythagoras_at", .calling = CALLING_REQUEST},
    [AIM_RADAR] = {"radar.s", "aim_radar", .calling = CALLING_DIRECTION, "aim_lanes",
                   "radar_fixed.s", "aim_radar_fixed"},
    [AIM_RADAR_QUARTER] = {"radar_quarter.s", "aim_radar_quarter", .calling = CALLING_DIRECTION,
                           "aim_lanes"},
    [AIM_RADAR_FINE] = {"radar_fine.s", "aim_radar_fine", .calling = CALLING_DIRECTION,
                        "aim_polar"},
    [AIM_RADAR_EXACT] = {"radar_exact.s", "aim_radar_exact", .calling = CALLING_DIRECTION,
                         "aim_polar"},
    [AIM_LOGTABLE] = {"logtable.s", "aim_logtable", .calling = CALLING_DIRECTION, "aim_polar",
                      "logtable_fixed.s", "aim_logtable_fixed"},
    [AIM_RANDOM] = {"random.s", "aim_random", .calling = CALLING_DIRECTION, "aim_lanes"},
};

bool aim_method_has_routine(uint8_t method) {
    return twins[method].file != NULL;
}

bool aim_method_has_fixed_routine(uint8_t method) {
    return twins[method].fixed_file != NULL;
}

static void add_exact_table(listing *code) {
    const aim_table *table = aim_tables;
    while (!g_str_equal(table->name, "exact_cells")) {
        table++;
    }
    int *cells = g_new(int, table->count);
    for (int i = 0; i < table->count; i++) {
        cells[i] = table->entry(i);
    }
    listing_add_table(code, (listing_line){.name = "aim_exact_table", .paged = true}, LINE_BYTES,
                      cells, table->count);
    g_free(cells);
    code->banked_bytes = table->count;
}

char *aim_method_command(uint8_t method, bool with_velocity) {
    return g_strdup_printf("thetawing aim source %s%s", aim_names[method],
                           with_velocity && twins[method].second_half ? " --velocity" : "");
}

aim_routine *aim_routine_of_method(uint8_t method, bool with_velocity) {
    const twin *source = &twins[method];
    with_velocity = with_velocity && source->second_half;
    aim_routine *routine = g_new(aim_routine, 1);
    *routine = (aim_routine){.code = listing_new(),
                             .command = aim_method_command(method, with_velocity),
                             .entry = source->entry,
                             .calling = source->calling,
                             .directions = METER_DIRECTIONS,
                             .speed = source->calling == CALLING_VELOCITY ? AIM_REPORT_SPEED : 0,
                             .second_half = with_velocity ? source->second_half : NULL};
    listing_set(routine->code, "AIM_EXACT_FIRST_BANK", 1); /* where the file itself has the table */
    listing_add_file(routine->code, source->file);
    routine->second_half_line = routine->code->lines->len;
    if (with_velocity) {
        listing_add_file(routine->code, "polar.s");
    }
    if (method == AIM_RADAR_EXACT) {
        add_exact_table(routine->code);
    }
    return routine;
}

aim_routine *aim_routine_at_speed(uint8_t method, uint8_t speed) {
    aim_routine *routine = g_new(aim_routine, 1);
    *routine =
        (aim_routine){.code = listing_new(),
                      .command = g_strdup_printf("thetawing aim source %s --speed %g",
                                                 aim_names[method], (double)speed / AIM_PIXEL),
                      .entry = twins[method].fixed_entry,
                      .calling = CALLING_VELOCITY,
                      .speed = speed};
    listing_set(routine->code, "AIM_FIXED_SPEED", speed);
    listing_add_file(routine->code, twins[method].fixed_file);
    listing_add_file(routine->code, "fixed.s");
    return routine;
}

void aim_routine_free(aim_routine *routine) {
    listing_free(routine->code);
    g_free(routine->command);
    g_free(routine);
}
