/* A card for each method: its idea, a diagram of every shot it can fire, and its live figures.
 * With one or two methods the cards are tall; with more they are packed tighter. */
#include "game/panel/parts.h"
#include "game/panel/words.h"

#include <stdio.h>

enum {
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
        snprintf(cost->value, FIGURE_SIZE, "%u%s cycles, %u B",
                 huge ? cycles.mean / 1000 : cycles.mean, huge ? "k" : "",
                 bytes.code + bytes.table);
    }
}

static void list_figures(figure *figures, const lab_reading *reading, int entrant) {
    static const char *const labels[FIGURE_COUNT] = {
        "velocity", "angle error", "miss", "speed", "hit rate", "Z80 direction", "Z80 velocity"};
    for (int index = 0; index < FIGURE_COUNT; index++) {
        figures[index] = (figure){labels[index], "–"};
    }
    snprintf(figures[0].value, FIGURE_SIZE, "%.2f, %.2f", reading->velocity.x, reading->velocity.y);
    snprintf(figures[1].value, FIGURE_SIZE, "%.1f°", reading->shot.angle_error);
    snprintf(figures[2].value, FIGURE_SIZE, "%.1f px", reading->shot.miss);
    snprintf(figures[3].value, FIGURE_SIZE, "%.2f", reading->shot.speed);
    if (lab.entrants[entrant].shots != 0) {
        snprintf(figures[4].value, FIGURE_SIZE, "%.0f%% of %u", floor(reading->hit_rate),
                 lab.entrants[entrant].shots);
    }
    if (reading->cost) {
        write_cost(&figures[FIRST_COST], reading->cost->direction, reading->cost->direction_bytes);
        write_cost(&figures[FIRST_COST + 1], reading->cost->velocity,
                   reading->cost->velocity_bytes);
    }
}

static void draw_figure_list(const figure *figures, box area) {
    for (int index = 0; index < FIGURE_COUNT; index++) {
        double y = area.y + area.height * (index + 1) / FIGURE_COUNT;
        pen_text((point){area.x, y}, (pen_style){13, INK_QUIET, false, PEN_LEFT}, "%s",
                 figures[index].label);
        pen_text((point){area.x + area.width, y},
                 (pen_style){index < FIRST_COST ? 14 : 13, INK_TEXT, true, PEN_RIGHT}, "%s",
                 figures[index].value);
    }
}

/* Two rows, in which the longest values have the most room. */
static void draw_figure_grid(const figure *figures, box area) {
    static const double columns[FIGURE_COUNT] = {0, 0.29, 0.56, 0.84, 0, 0.29, 0.655};
    for (int index = 0; index < FIGURE_COUNT; index++) {
        point at = {area.x + area.width * columns[index],
                    index < FIGURES_ACROSS ? area.y : area.y + area.height / 2};
        pen_text((point){at.x, at.y + 10}, (pen_style){11, INK_QUIET, false, PEN_LEFT}, "%s",
                 figures[index].label);
        pen_text(
            (point){at.x, at.y + 25},
            (pen_style){index < FIRST_COST ? 13 : 10.5, INK_TEXT, index < FIRST_COST, PEN_LEFT},
            "%s", figures[index].value);
    }
}

static void draw_diagram(const lab_view *view, int entrant, point centre, double radius) {
    pen_ink(INK_PANEL, 1);
    pen_dot(centre, radius);
    lab_draw_ring(view, entrant, centre, radius, radius / 28);
    double distance = hypot(lab.aim_dx, lab.aim_dy);
    if (distance > 0) {
        point truth = {lab.aim_dx / distance, lab.aim_dy / distance};
        double to_square = 1 / MAX(fabs(truth.x), fabs(truth.y));
        pen_ink(INK_WHITE, 1);
        pen_dashes(centre, point_along(centre, truth, radius * to_square * 1.1), 1);
    }
    pen_ink(entrant_ink(entrant), 1);
    point tip =
        point_along(centre, lab_read(view, entrant).velocity, radius / lab.settings[LAB_SPEED]);
    pen_arrow(centre, tip, radius / 26, radius / 6);
}

static void draw_title(const lab_view *view, int entrant, box card, double size) {
    point at = {card.x + PADDING, card.y + size + 8};
    lab_draw_bullet(view, entrant, (point){at.x, at.y - 14});
    pen_text((point){at.x + 24, at.y}, (pen_style){size, entrant_ink(entrant), true, PEN_LEFT},
             "%s", lab_method_name(view->methods[entrant]));
    const aim_grid *grid = &view->grids[entrant];
    if (grid->cell != 0) {
        ink colour = lab_view_is_resized(view, entrant) ? INK_WHITE : INK_QUIET;
        pen_text((point){card.x + card.width - PADDING, at.y},
                 (pen_style){11, colour, false, PEN_RIGHT},
                 "%d px cells, %d directions: %d-byte grid", grid->cell, grid->directions,
                 aim_grid_bytes(grid));
    }
}

static void draw_card(const lab_view *view, int entrant, box card, bool tall) {
    lab_reading reading = lab_read(view, entrant);
    figure figures[FIGURE_COUNT];
    list_figures(figures, &reading, entrant);
    const char *idea = lab_words_idea(&reading);
    double left = card.x + PADDING;
    double width = card.width - 2 * PADDING;

    pen_ink(INK_CARD, 1);
    pen_box(card, 8);
    draw_title(view, entrant, card, tall ? 20 : 15);
    if (!tall) {
        const double indent = 102;
        draw_diagram(view, entrant, (point){left + 43, card.y + 82}, 40);
        pen_paragraph((point){left + indent, card.y + 43}, width - indent,
                      (pen_style){11.5, INK_TEXT, false, PEN_LEFT}, idea);
        draw_figure_grid(figures, (box){left + indent, card.y + 67, width - indent, 66});
        return;
    }
    lab_phrase working = lab_words_working(&reading);
    pen_paragraph((point){left, card.y + 53}, width, (pen_style){14, INK_TEXT, false, PEN_LEFT},
                  idea);
    draw_diagram(view, entrant, (point){left + 84, card.y + 168}, 72);
    pen_text((point){left + 84, card.y + 269}, (pen_style){12, INK_QUIET, false, PEN_CENTRE},
             "every shot it can fire");
    const double indent = 192;
    pen_text((point){left + indent, card.y + 99},
             (pen_style){13, entrant_ink(entrant), false, PEN_LEFT}, "%s", working.text);
    draw_figure_list(figures, (box){left + indent, card.y + 103, width - indent, 168});
}

static bool are_tall(const lab_view *view) {
    return view->roomy || lab_entrants_on() <= MOST_TALL_CARDS;
}

static double pitch_of(const lab_view *view) {
    return (double)(PICTURE_HEIGHT + CARD_GAP) / (are_tall(view) ? MOST_TALL_CARDS : LAB_ENTRANTS);
}

double lab_cards_height(const lab_view *view) {
    return pitch_of(view) * lab_entrants_on() - CARD_GAP;
}

void lab_draw_cards(const lab_view *view) {
    box card = {CARD_LEFT, PANEL_TOP, CARD_WIDTH, pitch_of(view) - CARD_GAP};
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        if (entrant_is_on(entrant)) {
            draw_card(view, entrant, card, are_tall(view));
            card.y += pitch_of(view);
        }
    }
}
