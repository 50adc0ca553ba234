/* The profile as a picture. Each column shows the worst frame of its ticks, so no peak is lost. */
#include "engine/host/openmsx/profile.h"

#include "engine/host/openmsx/parts.h"

enum {
    LEFT = 64,
    TOP = 16,
    WIDTH = 720,
    HEIGHT = 300,
    COLUMN_WIDTH = 2,
    COLUMNS = WIDTH / COLUMN_WIDTH,
    LEGEND_WIDTH = 110,
    LEGEND_STEP = 20,
    BOTTOM = 44,
    CYCLES_A_GRID_LINE = 10000,
    MOST_BUDGETS_SHOWN = 3,
    TIME_LABELS = 6
};

/* Okabe and Ito's colours and three of Tol's, which colour-blind people can tell apart. */
static const char *const colours[PART_LIMIT] = {"#000000", "#56B4E9", "#E69F00", "#D55E00",
                                                "#CC79A7", "#009E73", "#0072B2", "#F0E442",
                                                "#BBBBBB", "#332288", "#882255", "#999933"};

static int y_of(uint32_t cycles, uint64_t scale) {
    return TOP + HEIGHT - (int)(MIN(cycles, scale) * HEIGHT / MAX(scale, 1));
}

static const cartridge_frame *worst_in_column(const cartridge_record *record, guint column) {
    static const cartridge_frame none;
    const cartridge_frame *worst = &none;
    guint ticks = record->frames->len;
    guint first = (guint)((uint64_t)column * ticks / COLUMNS);
    guint end = MAX(first + 1, (guint)((uint64_t)(column + 1) * ticks / COLUMNS));
    for (guint tick = first; tick < MIN(end, ticks); tick++) {
        const cartridge_frame *frame = cartridge_frame_at(record, tick);
        if (!frame->loading && frame->cycles > worst->cycles) {
            worst = frame;
        }
    }
    return worst;
}

static void draw_label(GString *svg, int x, int y, const char *anchor, const char *text) {
    g_string_append_printf(svg, "<text x='%d' y='%d' text-anchor='%s'>%s</text>\n", x, y, anchor,
                           text);
}

static void draw_number(GString *svg, int x, int y, const char *anchor, uint32_t number) {
    g_autofree char *text = g_strdup_printf("%u", number);
    draw_label(svg, x, y, anchor, text);
}

static void draw_rule(GString *svg, int y, const char *colour) {
    g_string_append_printf(svg, "<path d='M%d %dh%d' stroke='%s'/>\n", LEFT, y, WIDTH, colour);
}

/* Covers this part and all below it, so the parts are drawn from the top down. */
static void draw_part(GString *svg, const cartridge_record *record, int part, uint64_t scale) {
    g_string_append_printf(svg, "<path fill='%s' d='M%d %d", colours[part], LEFT, TOP + HEIGHT);
    for (guint column = 0; column < COLUMNS; column++) {
        const cartridge_frame *frame = worst_in_column(record, column);
        uint32_t cycles = 0;
        for (int below = 0; below <= part; below++) {
            cycles += frame->parts[below];
        }
        g_string_append_printf(svg, "V%dh%d", y_of(cycles, scale), COLUMN_WIDTH);
    }
    int x = LEFT + WIDTH + LEGEND_STEP / 2;
    int y = TOP + HEIGHT - part * LEGEND_STEP;
    g_string_append_printf(svg, "V%dzM%d %dh12v-12h-12z'/>\n", TOP + HEIGHT, x, y);
    draw_label(svg, x + LEGEND_STEP, y - 1, "start", parts_at(part)->name);
}

static void draw_axes(GString *svg, uint32_t ticks, uint64_t scale) {
    for (uint32_t cycles = 0; cycles <= scale; cycles += CYCLES_A_GRID_LINE) {
        draw_rule(svg, y_of(cycles, scale), "#DDDDDD");
        draw_number(svg, LEFT - 6, y_of(cycles, scale) + 4, "end", cycles);
    }
    for (uint32_t i = 0; i <= TIME_LABELS; i++) {
        draw_number(svg, LEFT + (int)i * WIDTH / TIME_LABELS, TOP + HEIGHT + 16, "middle",
                    ticks * i / TIME_LABELS);
    }
    draw_label(svg, LEFT + WIDTH / 2, TOP + HEIGHT + 36, "middle", "Z80 cycles a frame, by tick");
}

char *profile_plot(const cartridge_record *record) {
    uint32_t budget = cartridge_frame_budget(record);
    uint32_t worst = profile_of(record).frame.worst;
    uint32_t peak = CLAMP(worst, budget, MOST_BUDGETS_SHOWN * budget);
    uint64_t scale = (uint64_t)peak + CYCLES_A_GRID_LINE / 2;
    GString *svg = g_string_new(NULL);
    g_string_append_printf(svg,
                           "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                           "font-family='sans-serif' font-size='12'>\n"
                           "<rect width='100%%' height='100%%' fill='white'/>\n",
                           LEFT + WIDTH + LEGEND_WIDTH, TOP + HEIGHT + BOTTOM);
    draw_axes(svg, record->frames->len, scale);
    for (int part = parts_count() - 1; part >= 0; part--) {
        draw_part(svg, record, part, scale);
    }
    draw_rule(svg, y_of(budget, scale), "#000000");
    draw_label(svg, LEFT + WIDTH + LEGEND_STEP / 2, y_of(budget, scale) + 4, "start", "one frame");
    g_string_append(svg, "</svg>\n");
    return g_string_free(svg, FALSE);
}
