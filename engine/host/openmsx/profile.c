#include "engine/host/openmsx/profile.h"

#include "engine/host/machine.h"
#include "engine/host/openmsx/parts.h"

#define WHOLE_FRAME PART_LIMIT

static profile_cycles measure(const cartridge_record *record, int part) {
    profile_cycles result = {0};
    uint64_t total = 0;
    uint32_t count = 0;
    for (guint tick = 0; tick < record->frames->len; tick++) {
        const cartridge_frame *frame = cartridge_frame_at(record, tick);
        uint32_t cycles = part == WHOLE_FRAME ? frame->cycles : frame->parts[part];
        if (frame->loading) {
            continue;
        }
        total += cycles;
        count++;
        if (cycles > result.worst) {
            result.worst = cycles;
            result.worst_tick = tick;
        }
    }
    result.mean = count ? (uint32_t)((total + count / 2) / count) : 0;
    return result;
}

static void count_faults(profile_faults *faults, uint32_t count, uint32_t tick) {
    if (count && !faults->count) {
        faults->first_tick = tick;
    }
    faults->count += count;
}

profile profile_of(const cartridge_record *record) {
    profile result = {.frame = measure(record, WHOLE_FRAME)};
    for (int part = 0; part < parts_count(); part++) {
        result.parts[part] = measure(record, part);
    }
    for (guint tick = 0; tick < record->frames->len; tick++) {
        const cartridge_frame *frame = cartridge_frame_at(record, tick);
        count_faults(&result.dropped, frame->dropped, tick);
        count_faults(&result.too_fast, frame->too_fast, tick);
        result.most_bullets = MAX(result.most_bullets, frame->bullets);
        if (!result.dropped.count) {
            result.most_bullets_before_drop = result.most_bullets;
        }
    }
    return result;
}

bool profile_check(const cartridge_record *record, GError **error) {
    profile figures = profile_of(record);
    if (figures.too_fast.count) {
        return openmsx_fail(error, "tick %u: the cartridge used VRAM too fast",
                            figures.too_fast.first_tick);
    }
    if (figures.dropped.count) {
        return openmsx_fail(error, "tick %u: the cartridge dropped a frame",
                            figures.dropped.first_tick);
    }
    return record->stack_free >= PROFILE_STACK_MARGIN ||
           openmsx_fail(error, "the stack came within %u bytes of the variables",
                        record->stack_free);
}

static void describe_faults(GString *text, const char *name, profile_faults faults) {
    g_string_append_printf(text, "%s: %u", name, faults.count);
    if (faults.count) {
        g_string_append_printf(text, ", the first at tick %u", faults.first_tick);
    }
    g_string_append_c(text, '\n');
}

static void describe_bullets(GString *text, const profile *figures) {
    g_string_append_printf(text, "most bullets: %u", figures->most_bullets);
    if (figures->dropped.count) {
        g_string_append_printf(text, ", and %u before the first dropped frame",
                               figures->most_bullets_before_drop);
    }
    g_string_append_c(text, '\n');
}

char *profile_describe(const cartridge_record *record) {
    profile figures = profile_of(record);
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "ticks: %u at %d Hz\n", record->frames->len,
                           record->is_50hz ? 50 : 60);
    g_string_append_printf(text, "cycles a frame: mean %u, worst %u at tick %u, of %u\n",
                           figures.frame.mean, figures.frame.worst, figures.frame.worst_tick,
                           cartridge_frame_budget(record));
    describe_faults(text, "dropped frames", figures.dropped);
    describe_faults(text, "too-fast VRAM accesses", figures.too_fast);
    if (machine_game->bullets.size) {
        describe_bullets(text, &figures);
    }
    g_string_append_printf(text, "stack: %u bytes used, %u free\n", record->stack_used,
                           record->stack_free);
    return g_string_free(text, FALSE);
}

static void append_row(GString *text, const char *name, profile_cycles cycles, uint32_t in_worst) {
    g_string_append_printf(text, "| %-10s | %6u | %6u | %7u | %14u |\n", name, cycles.mean,
                           cycles.worst, cycles.worst_tick, in_worst);
}

char *profile_table(const cartridge_record *record) {
    profile figures = profile_of(record);
    GString *text = g_string_new("| part       |   mean |  worst | at tick | in worst frame |\n"
                                 "|------------|-------:|-------:|--------:|---------------:|\n");
    for (int part = 0; figures.frame.worst && part < parts_count(); part++) {
        append_row(text, parts_at(part)->name, figures.parts[part],
                   cartridge_frame_at(record, figures.frame.worst_tick)->parts[part]);
    }
    append_row(text, "frame", figures.frame, figures.frame.worst);
    return g_string_free(text, FALSE);
}

char *profile_csv(const cartridge_record *record) {
    GString *text = g_string_new("tick,loading,dropped,too_fast,bullet_count,cycles");
    for (int part = 0; part < parts_count(); part++) {
        g_string_append_printf(text, ",%s", parts_at(part)->name);
    }
    for (guint tick = 0; tick < record->frames->len; tick++) {
        const cartridge_frame *frame = cartridge_frame_at(record, tick);
        g_string_append_printf(text, "\n%u,%d,%u,%u,%u,%u", tick, frame->loading, frame->dropped,
                               frame->too_fast, frame->bullets, frame->cycles);
        for (int part = 0; part < parts_count(); part++) {
            g_string_append_printf(text, ",%u", frame->parts[part]);
        }
    }
    g_string_append_c(text, '\n');
    return g_string_free(text, FALSE);
}
