#include "game/desktop/lab/labels.h"

enum {
    TEXT_SIZE = 13,
    HEIGHT = 20,
    PADDING = 6,
    GAP = 11, /* from the anchor */
    NUDGE = 4,
    MOST_NUDGES = 160
};

static pen_style style_in(ink colour) {
    return (pen_style){TEXT_SIZE, colour, true, PEN_LEFT};
}

static lab_label *append(lab_labels *labels, box plate) {
    g_assert(labels->count < MOST_LABELS);
    lab_label *label = &labels->placed[labels->count++];
    *label = (lab_label){.plate = plate};
    return label;
}

void lab_labels_keep_clear(lab_labels *labels, box area) {
    append(labels, area);
}

static bool is_free(const lab_labels *labels, box plate) {
    for (int index = 0; index < labels->count; index++) {
        if (boxes_meet(plate, labels->placed[index].plate)) {
            return false;
        }
    }
    return true;
}

static box within(box plate, box bounds) {
    plate.x = CLAMP(plate.x, bounds.x, bounds.x + bounds.width - plate.width);
    plate.y = CLAMP(plate.y, bounds.y, bounds.y + bounds.height - plate.height);
    return plate;
}

/* Tries below and above in turn, ever farther off. */
static box nearest_free(const lab_labels *labels, box wanted) {
    for (int nudge = 0; nudge < MOST_NUDGES; nudge++) {
        box plate = wanted;
        plate.y += NUDGE * (nudge % 2 == 0 ? nudge : -nudge) / 2.0;
        plate = within(plate, labels->bounds);
        if (is_free(labels, plate)) {
            return plate;
        }
    }
    return within(wanted, labels->bounds);
}

void lab_labels_add(lab_labels *labels, cairo_t *cr, point anchor, point side, ink colour,
                    const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    double width = pen_text_width(cr, style_in(colour), text) + 2 * PADDING;
    point centre = {anchor.x + side.x * (GAP + width / 2),
                    anchor.y + side.y * (GAP + HEIGHT / 2.0)};
    lab_label *label = append(labels, nearest_free(labels, box_round(centre, width, HEIGHT)));
    label->colour = colour;
    g_strlcpy(label->text, text, sizeof label->text);
}

void lab_labels_draw(const lab_labels *labels, cairo_t *cr) {
    for (int index = 0; index < labels->count; index++) {
        const lab_label *label = &labels->placed[index];
        if (label->text[0] != '\0') {
            pen_ink(cr, INK_BLACK, 0.85);
            pen_box(cr, label->plate, 4);
            pen_text(cr, (point){label->plate.x + PADDING, label->plate.y + TEXT_SIZE + 2},
                     style_in(label->colour), "%s", label->text);
        }
    }
}
