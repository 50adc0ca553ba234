/* The plate in a corner of the arena: a verdict on each method's shot, and the heat map's legend.
 * It moves to another corner when the ship or the turret comes near. */
#include "game/panel/parts.h"
#include "game/panel/words.h"

enum {
    INSET = 10,
    PADDING = 12,
    PITCH = 24,
    TEXT_SIZE = 14,
    BULLET_ROOM = 24,
    VERDICT_WIDTH = 268,
    ELBOW_ROOM = 90, /* round the ship and the turret */
    CORNERS = 4
};

static pen_style name_style(int entrant) {
    return (pen_style){TEXT_SIZE, entrant_ink(entrant), true, PEN_LEFT};
}

static box in_corner(box plate, int corner) {
    plate.x = PANEL_MARGIN + (corner % 2 == 0 ? INSET : PICTURE_WIDTH - INSET - plate.width);
    plate.y = PANEL_TOP + (corner / 2 == 0 ? PICTURE_HEIGHT - INSET - plate.height : INSET);
    return plate;
}

static bool is_in_the_way(box plate) {
    return boxes_meet(plate, box_round(turret_on_panel(), ELBOW_ROOM, ELBOW_ROOM)) ||
           boxes_meet(plate, box_round(ship_on_panel(), ELBOW_ROOM, ELBOW_ROOM));
}

static double widest_name(const lab_view *view) {
    double widest = 0;
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        if (entrant_is_on(entrant)) {
            double width =
                pen_text_width(name_style(entrant), lab_method_name(view->methods[entrant]));
            widest = MAX(widest, width);
        }
    }
    return widest;
}

static int verdict_count(const lab_view *view) {
    return view->shown[OVERLAY_LINES] ? lab_entrants_on() : 0;
}

double lab_summary_height(const lab_view *view) {
    int height =
        PITCH * verdict_count(view) + (view->heat_entrant != NO_ENTRANT ? LEGEND_HEIGHT : 0);
    return height ? height + PADDING : 0;
}

box lab_place_summary(lab_view *view) {
    double height = lab_summary_height(view);
    if (height == 0 || view->roomy) {
        return (box){0};
    }
    box plate = {.width = 2 * PADDING + BULLET_ROOM + widest_name(view) + VERDICT_WIDTH,
                 .height = height};
    for (int tried = 0; tried < CORNERS && is_in_the_way(in_corner(plate, view->summary_corner));
         tried++) {
        view->summary_corner = (view->summary_corner + 1) % CORNERS;
    }
    return in_corner(plate, view->summary_corner);
}

void lab_draw_summary(const lab_view *view, box plate) {
    if (plate.height == 0) {
        return;
    }
    pen_ink(INK_CARD, 1);
    pen_box(plate, 6);
    point at = {plate.x + PADDING, plate.y + PADDING / 2.0};
    for (int entrant = 0; entrant < LAB_ENTRANTS && verdict_count(view) > 0; entrant++) {
        if (entrant_is_on(entrant)) {
            lab_reading reading = lab_read(view, entrant);
            lab_phrase verdict = lab_words_verdict(&reading);
            point text = {at.x + BULLET_ROOM, at.y + TEXT_SIZE + 3};
            lab_draw_bullet(view, entrant, (point){at.x, at.y + 4});
            pen_text(text, name_style(entrant), "%s", lab_method_name(reading.method));
            text.x = plate.x + plate.width - VERDICT_WIDTH;
            pen_text(text, (pen_style){TEXT_SIZE, INK_TEXT, false, PEN_LEFT}, "%s", verdict.text);
            at.y += PITCH;
        }
    }
    lab_draw_heat_legend(view, at, plate.width - 2 * PADDING);
}
