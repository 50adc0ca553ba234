/* A card for each method: its idea, a diagram of every shot it can fire, and its live figures.
 * With one or two methods the cards are tall; with more they are packed tighter. */
#include "engine/core/video.h"
#include "game/desktop/lab/page.h"
#include "game/desktop/lab/words.h"
#include "game/lab/display.h"

#include <math.h>

enum {
    CARD_LEFT = PICTURE_WIDTH + 2 * PAGE_MARGIN,
    CARD_WIDTH = PAGE_WIDTH - PAGE_MARGIN - CARD_LEFT,
    CARD_GAP = 8,
    PADDING = 14,
    MOST_TALL_CARDS = 2,
    FIGURE_COUNT = 7,
    FIGURES_ACROSS = 4,
    FIRST_COST = 5,
    FIGURE_SIZE = 40
};

typedef struct {
    const char *label;
    char value[FIGURE_SIZE];
} figure;

static void write_cost(figure *cost, aim_cycles cycles, aim_bytes bytes) {
    if (cycles.worst != 0) {
        bool huge = cycles.mean >= 100 * 1000;
        g_snprintf(cost->value, FIGURE_SIZE, "%u%s cycles, %u B",
                   huge ? cycles.mean / 1000 : cycles.mean, huge ? "k" : "",
                   bytes.code + bytes.table);
    }
}

static void list_figures(figure *figures, const lab_reading *reading, int lane) {
    static const char *const labels[FIGURE_COUNT] = {
        "velocity", "angle error", "miss", "speed", "hit rate", "Z80 direction", "Z80 velocity"};
    for (int index = 0; index < FIGURE_COUNT; index++) {
        figures[index] = (figure){labels[index], "–"};
    }
    g_snprintf(figures[0].value, FIGURE_SIZE, "%.2f, %.2f", reading->velocity.x,
               reading->velocity.y);
    g_snprintf(figures[1].value, FIGURE_SIZE, "%.1f°", reading->shot.angle_error);
    g_snprintf(figures[2].value, FIGURE_SIZE, "%.1f px", reading->shot.miss);
    g_snprintf(figures[3].value, FIGURE_SIZE, "%.2f", reading->shot.speed);
    if (lab.lanes[lane].shots != 0) {
        g_snprintf(figures[4].value, FIGURE_SIZE, "%.0f%% of %u", floor(reading->hit_rate),
                   lab.lanes[lane].shots);
    }
    if (reading->cost) {
        write_cost(&figures[FIRST_COST], reading->cost->direction, reading->cost->direction_bytes);
        write_cost(&figures[FIRST_COST + 1], reading->cost->velocity,
                   reading->cost->velocity_bytes);
    }
}

static void draw_figure_list(cairo_t *cr, const figure *figures, box area) {
    for (int index = 0; index < FIGURE_COUNT; index++) {
        double y = area.y + area.height * (index + 1) / FIGURE_COUNT;
        pen_text(cr, (point){area.x, y}, (pen_style){13, INK_QUIET, false, PEN_LEFT}, "%s",
                 figures[index].label);
        pen_text(cr, (point){area.x + area.width, y},
                 (pen_style){index < FIRST_COST ? 14 : 13, INK_TEXT, true, PEN_RIGHT}, "%s",
                 figures[index].value);
    }
}

/* Two rows, in which the longest values have the most room. */
static void draw_figure_grid(cairo_t *cr, const figure *figures, box area) {
    static const double columns[FIGURE_COUNT] = {0, 0.29, 0.56, 0.84, 0, 0.29, 0.655};
    for (int index = 0; index < FIGURE_COUNT; index++) {
        point at = {area.x + area.width * columns[index],
                    index < FIGURES_ACROSS ? area.y : area.y + area.height / 2};
        pen_text(cr, (point){at.x, at.y + 10}, (pen_style){11, INK_QUIET, false, PEN_LEFT}, "%s",
                 figures[index].label);
        pen_text(
            cr, (point){at.x, at.y + 25},
            (pen_style){index < FIRST_COST ? 13 : 10.5, INK_TEXT, index < FIRST_COST, PEN_LEFT},
            "%s", figures[index].value);
    }
}

static void draw_diagram(const lab_view *view, cairo_t *cr, int lane, point centre, double radius) {
    pen_ink(cr, INK_PAGE, 1);
    pen_dot(cr, centre, radius);
    lab_draw_ring(view, cr, lane, centre, radius, radius / 28);
    double distance = hypot(lab.aim_dx, lab.aim_dy);
    if (distance > 0) {
        point truth = {lab.aim_dx / distance, lab.aim_dy / distance};
        double to_square = 1 / MAX(fabs(truth.x), fabs(truth.y));
        pen_ink(cr, INK_WHITE, 1);
        pen_dashes(cr, centre, point_along(centre, truth, radius * to_square * 1.1), 1);
    }
    pen_ink(cr, lane_ink(lane), 1);
    point tip =
        point_along(centre, lab_read(view, lane).velocity, radius / lab.settings[LAB_SPEED]);
    pen_arrow(cr, centre, tip, radius / 26, radius / 6);
}

void lab_draw_bullet(const lab_view *view, cairo_t *cr, int lane, point corner) {
    const double pixel = 2;
    uint8_t rows[TILE_BYTES];
    lab_bullet_shape(view->methods[lane], rows);
    pen_ink(cr, lane_ink(lane), 1);
    for (int y = 0; y < TILE_BYTES; y++) {
        for (int x = 0; x < TILE_BYTES; x++) {
            if (rows[y] << x & 0x80) {
                cairo_rectangle(cr, corner.x + x * pixel, corner.y + y * pixel, pixel, pixel);
            }
        }
    }
    cairo_fill(cr);
}

static void draw_title(const lab_view *view, cairo_t *cr, int lane, box card, double size) {
    point at = {card.x + PADDING, card.y + size + 8};
    lab_draw_bullet(view, cr, lane, (point){at.x, at.y - 14});
    pen_text(cr, (point){at.x + 24, at.y}, (pen_style){size, lane_ink(lane), true, PEN_LEFT}, "%s",
             lab_method_name(view->methods[lane]));
    const aim_grid *grid = &view->grids[lane];
    if (grid->cell != 0) {
        ink colour = lab_view_is_resized(view, lane) ? INK_WHITE : INK_QUIET;
        pen_text(cr, (point){card.x + card.width - PADDING, at.y},
                 (pen_style){11, colour, false, PEN_RIGHT},
                 "%d px cells, %d directions: %d-byte grid", grid->cell, grid->directions,
                 aim_grid_bytes(grid));
    }
}

static void draw_card(const lab_view *view, cairo_t *cr, int lane, box card, bool tall) {
    lab_reading reading = lab_read(view, lane);
    figure figures[FIGURE_COUNT];
    list_figures(figures, &reading, lane);
    g_autofree char *idea = lab_words_idea(&reading);
    double left = card.x + PADDING;
    double width = card.width - 2 * PADDING;

    pen_ink(cr, INK_CARD, 1);
    pen_box(cr, card, 8);
    draw_title(view, cr, lane, card, tall ? 20 : 15);
    if (!tall) {
        const double indent = 102;
        draw_diagram(view, cr, lane, (point){left + 43, card.y + 82}, 40);
        pen_paragraph(cr, (point){left + indent, card.y + 43}, width - indent,
                      (pen_style){11.5, INK_TEXT, false, PEN_LEFT}, idea);
        draw_figure_grid(cr, figures, (box){left + indent, card.y + 67, width - indent, 66});
        return;
    }
    g_autofree char *working = lab_words_working(&reading);
    pen_paragraph(cr, (point){left, card.y + 53}, width, (pen_style){14, INK_TEXT, false, PEN_LEFT},
                  idea);
    draw_diagram(view, cr, lane, (point){left + 84, card.y + 168}, 72);
    pen_text(cr, (point){left + 84, card.y + 269}, (pen_style){12, INK_QUIET, false, PEN_CENTRE},
             "every shot it can fire");
    const double indent = 192;
    pen_text(cr, (point){left + indent, card.y + 99},
             (pen_style){13, lane_ink(lane), false, PEN_LEFT}, "%s", working);
    draw_figure_list(cr, figures, (box){left + indent, card.y + 103, width - indent, 168});
}

void lab_draw_cards(const lab_view *view, cairo_t *cr) {
    bool tall = lab_lanes_on() <= MOST_TALL_CARDS;
    double pitch = (double)(PICTURE_HEIGHT + CARD_GAP) / (tall ? MOST_TALL_CARDS : LAB_LANES);
    box card = {CARD_LEFT, PAGE_TOP, CARD_WIDTH, pitch - CARD_GAP};
    for (int lane = 0; lane < LAB_LANES; lane++) {
        if (lane_is_on(lane)) {
            draw_card(view, cr, lane, card, tall);
            card.y += pitch;
        }
    }
}
