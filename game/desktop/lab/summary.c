/* The plate in a corner of the arena: a verdict on each method's shot, and the heat map's legend.
 * It moves to another corner when the ship or the turret comes near. */
#include "game/desktop/lab/page.h"
#include "game/desktop/lab/words.h"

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

static pen_style name_style(int lane) {
    return (pen_style){TEXT_SIZE, lane_ink(lane), true, PEN_LEFT};
}

static box in_corner(box plate, int corner) {
    plate.x = PAGE_MARGIN + (corner % 2 == 0 ? INSET : PICTURE_WIDTH - INSET - plate.width);
    plate.y = PAGE_TOP + (corner / 2 == 0 ? PICTURE_HEIGHT - INSET - plate.height : INSET);
    return plate;
}

static bool is_in_the_way(box plate) {
    return boxes_meet(plate, box_round(turret_on_page(), ELBOW_ROOM, ELBOW_ROOM)) ||
           boxes_meet(plate, box_round(ship_on_page(), ELBOW_ROOM, ELBOW_ROOM));
}

static double widest_name(const lab_view *view, cairo_t *cr) {
    double widest = 0;
    for (int lane = 0; lane < LAB_LANES; lane++) {
        if (lane_is_on(lane)) {
            double width =
                pen_text_width(cr, name_style(lane), lab_method_name(view->methods[lane]));
            widest = MAX(widest, width);
        }
    }
    return widest;
}

static int verdict_count(const lab_view *view) {
    return view->shown[OVERLAY_LINES] ? lab_lanes_on() : 0;
}

box lab_place_summary(lab_view *view, cairo_t *cr) {
    double height = PITCH * verdict_count(view) + (view->heat_lane != NO_LANE ? LEGEND_HEIGHT : 0);
    if (height == 0) {
        return (box){0};
    }
    box plate = {.width = 2 * PADDING + BULLET_ROOM + widest_name(view, cr) + VERDICT_WIDTH,
                 .height = height + PADDING};
    for (int tried = 0; tried < CORNERS && is_in_the_way(in_corner(plate, view->summary_corner));
         tried++) {
        view->summary_corner = (view->summary_corner + 1) % CORNERS;
    }
    return in_corner(plate, view->summary_corner);
}

void lab_draw_summary(const lab_view *view, cairo_t *cr, box plate) {
    if (plate.height == 0) {
        return;
    }
    pen_ink(cr, INK_CARD, 1);
    pen_box(cr, plate, 6);
    point at = {plate.x + PADDING, plate.y + PADDING / 2.0};
    for (int lane = 0; lane < LAB_LANES && verdict_count(view) > 0; lane++) {
        if (lane_is_on(lane)) {
            lab_reading reading = lab_read(view, lane);
            g_autofree char *verdict = lab_words_verdict(&reading);
            point text = {at.x + BULLET_ROOM, at.y + TEXT_SIZE + 3};
            lab_draw_bullet(view, cr, lane, (point){at.x, at.y + 4});
            pen_text(cr, text, name_style(lane), "%s", lab_method_name(reading.method));
            text.x = plate.x + plate.width - VERDICT_WIDTH;
            pen_text(cr, text, (pen_style){TEXT_SIZE, INK_TEXT, false, PEN_LEFT}, "%s", verdict);
            at.y += PITCH;
        }
    }
    lab_draw_heat_legend(view, cr, at, plate.width - 2 * PADDING);
}
