#include "game/desktop/commands/aim/plot.h"

#include "game/desktop/commands/aim/paper.h"

#include <math.h>

enum {
    PANEL_WIDTH = 560,
    PANEL_HEIGHT = 440,
    AXIS_ROOM = 64,
    TOP = 2 * PAPER_LINE,
    WIDTH = 2 * (PANEL_WIDTH + AXIS_ROOM) + PAPER_LINE,
    KEY_TOP = TOP + PANEL_HEIGHT + 2 * PAPER_LINE,
    LABEL_WIDTH = 22,
    LABEL_HEIGHT = 16,
    KEY_COLUMNS = 5,
    MOST_TICKS = 8,
    RULE = 0x2A3044,
    SPARE = 0x8C98B8
};

#define AXIS_MARGIN 1.15

/* Logarithmic. */
typedef struct {
    double least, most;
} axis;

typedef struct {
    const GArray *choices;
    const aim_budget *budget;
} chart;

typedef struct {
    bool of_cycles;
    int left;
    axis across, up;
} panel;

static int cost_of(const panel *p, const aim_choice *choice) {
    return p->of_cycles ? choice->cycles : choice->bytes;
}

static void widen(axis *a, double value) {
    *a = (axis){MIN(a->least, value / AXIS_MARGIN), MAX(a->most, value * AXIS_MARGIN)};
}

static int along(axis a, double value, int length) {
    return (int)lround(length * log(value / a.least) / log(a.most / a.least));
}

static SDL_Point place_of(const panel *p, double cost, double error) {
    return (SDL_Point){p->left + along(p->across, cost, PANEL_WIDTH),
                       TOP + PANEL_HEIGHT - along(p->up, error, PANEL_HEIGHT)};
}

/* The next round number that is well clear of the last. */
static double next_tick(axis a, double last) {
    static const double steps[] = {1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 7, 10};
    static const bool roundest[] = {true,  false, false, true,  false,
                                    false, false, true,  false, true};
    double from = MAX(a.least, last * pow(a.most / a.least, 1.0 / MOST_TICKS));
    double decade = pow(10, floor(log10(from)));
    size_t step = 0;
    while (steps[step] * decade < from || (a.most / a.least > 10 && !roundest[step])) {
        step++;
    }
    return steps[step] * decade;
}

static void draw_axes(paper *sheet, const panel *p, const char *cost_name) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    double tick = 0;
    while ((tick = next_tick(p->across, tick)) < p->across.most) {
        int x = place_of(p, tick, 1).x;
        paper_fill(sheet, x, TOP, 1, PANEL_HEIGHT, RULE);
        paper_write(sheet, x - AXIS_ROOM, TOP + PANEL_HEIGHT, 2 * AXIS_ROOM, ALIGN_CENTRE,
                    g_ascii_formatd(text, sizeof text, "%g", tick));
    }
    tick = 0;
    while ((tick = next_tick(p->up, tick)) < p->up.most) {
        int y = place_of(p, 1, tick).y;
        paper_fill(sheet, p->left, y, PANEL_WIDTH, 1, RULE);
        paper_write(sheet, p->left - AXIS_ROOM, y - PAPER_LINE / 2, AXIS_ROOM - 8, ALIGN_RIGHT,
                    g_ascii_formatd(text, sizeof text, "%g°", tick));
    }
    paper_fill(sheet, p->left, TOP, 1, PANEL_HEIGHT, PAPER_FAINT);
    paper_fill(sheet, p->left, TOP + PANEL_HEIGHT, PANEL_WIDTH, 1, PAPER_FAINT);
    paper_write(sheet, p->left, TOP - PAPER_LINE, PANEL_WIDTH, ALIGN_CENTRE, cost_name);
}

static bool is_free(const SDL_Rect *area, const GArray *taken) {
    for (guint i = 0; i < taken->len; i++) {
        if (SDL_HasIntersection(area, &g_array_index(taken, SDL_Rect, i))) {
            return false;
        }
    }
    return true;
}

/* On the first side of its dot that no other dot or number has taken. */
static void write_number(paper *sheet, SDL_Point at, int number, GArray *taken) {
    static const SDL_Point sides[] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                      {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    SDL_Rect area = {0, 0, LABEL_WIDTH, LABEL_HEIGHT};
    for (size_t side = 0; side < G_N_ELEMENTS(sides) && (side == 0 || !is_free(&area, taken));
         side++) {
        area.x = at.x - LABEL_WIDTH / 2 + sides[side].x * (LABEL_WIDTH / 2 + 5);
        area.y = at.y - LABEL_HEIGHT / 2 + sides[side].y * (LABEL_HEIGHT / 2 + 6);
    }
    g_array_append_val(taken, area);
    g_autofree char *text = g_strdup_printf("%d", number);
    paper_write(sheet, area.x, area.y - (PAPER_LINE - LABEL_HEIGHT) / 2, area.w, ALIGN_CENTRE,
                text);
}

static void draw_panel(paper *sheet, const chart *c, bool of_cycles) {
    const aim_choice *all = &g_array_index(c->choices, aim_choice, 0);
    int limit = of_cycles ? c->budget->cycles : c->budget->bytes;
    panel p = {
        of_cycles, AXIS_ROOM + of_cycles * (PANEL_WIDTH + AXIS_ROOM), {INFINITY, 0}, {INFINITY, 0}};
    for (guint i = 0; i < c->choices->len; i++) {
        widen(&p.across, cost_of(&p, &all[i]));
        widen(&p.up, all[i].error);
    }
    g_autofree char *title =
        g_strdup_printf("Mean error against %s to a %s", of_cycles ? "worst cycles" : "bytes",
                        c->budget->velocity ? "velocity" : "direction");
    draw_axes(sheet, &p, title);
    if (limit > p.across.least && limit < p.across.most) {
        paper_fill(sheet, place_of(&p, limit, 1).x, TOP, 2, PANEL_HEIGHT, PAPER_MARK);
    }
    for (guint i = 0; i < c->choices->len; i++) {
        SDL_Point at = place_of(&p, cost_of(&p, &all[i]), all[i].error);
        paper_fill(sheet, at.x - 2, at.y - 2, 5, 5, all[i].fits ? SPARE : PAPER_FAINT);
    }
    g_autoptr(GArray) taken = g_array_new(false, false, sizeof(SDL_Rect));
    for (guint i = 0; i < c->choices->len; i++) {
        SDL_Point at = place_of(&p, cost_of(&p, &all[i]), all[i].error);
        SDL_Rect dot = {at.x - 4, at.y - 4, 9, 9};
        if (all[i].best) {
            paper_fill(sheet, dot.x, dot.y, dot.w, dot.h, PAPER_MARK);
            g_array_append_val(taken, dot);
        }
    }
    int number = 0;
    for (guint i = 0; i < c->choices->len; i++) {
        if (all[i].best) {
            write_number(sheet, place_of(&p, cost_of(&p, &all[i]), all[i].error), ++number, taken);
        }
    }
}

static void draw_chart(paper *sheet, const void *context) {
    const GArray *choices = ((const chart *)context)->choices;
    draw_panel(sheet, context, false);
    draw_panel(sheet, context, true);
    paper_write(sheet, 0, KEY_TOP - PAPER_LINE, WIDTH, ALIGN_CENTRE,
                "Orange: the best that fit, and the budget. Light: others that fit. Dark: over the "
                "budget. Lower and further left is better.");
    const int width = (WIDTH - AXIS_ROOM) / KEY_COLUMNS;
    int count = 0;
    for (guint i = 0; i < choices->len; i++) {
        const aim_choice *choice = &g_array_index(choices, aim_choice, i);
        if (choice->best) {
            g_autofree char *text = g_strdup_printf("%d  %s", count + 1, choice->row.name);
            paper_write(sheet, AXIS_ROOM + count % KEY_COLUMNS * width,
                        KEY_TOP + count / KEY_COLUMNS * PAPER_LINE, width, ALIGN_LEFT, text);
            count++;
        }
    }
}

bool plot_save_choices(const GArray *choices, const aim_budget *budget, const char *path,
                       GError **error) {
    int best = 0;
    for (guint i = 0; i < choices->len; i++) {
        best += g_array_index(choices, aim_choice, i).best;
    }
    int key_lines = (best + KEY_COLUMNS - 1) / KEY_COLUMNS;
    return paper_save(WIDTH, KEY_TOP + key_lines * PAPER_LINE + PAPER_LINE / 2, draw_chart,
                      &(chart){choices, budget}, path, error);
}
