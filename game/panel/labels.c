#include "game/panel/labels.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    TEXT_SIZE = 13,
    HEIGHT = 20,
    PADDING = 6,
    GAP = 11, /* from the anchor */
    NUDGE = 4,
    MOST_NUDGES = 160
};

static pen_style style_in(const lab_labels *labels, ink colour) {
    return (pen_style){TEXT_SIZE * labels->enlargement, colour, true, PEN_LEFT};
}

static lab_label *append(lab_labels *labels, box plate) {
    assert(labels->count < MOST_LABELS);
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
    plate.x = HELD_TO(plate.x, bounds.x, bounds.x + bounds.width - plate.width);
    plate.y = HELD_TO(plate.y, bounds.y, bounds.y + bounds.height - plate.height);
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

void lab_labels_add(lab_labels *labels, point anchor, point side, ink colour, const char *format,
                    ...) {
    char text[LABEL_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    double width = pen_text_width(style_in(labels, colour), text) + 2 * PADDING;
    double height = HEIGHT * labels->enlargement;
    point centre = {anchor.x + side.x * (GAP + width / 2), anchor.y + side.y * (GAP + height / 2)};
    lab_label *label = append(labels, nearest_free(labels, box_round(centre, width, height)));
    label->colour = colour;
    memcpy(label->text, text, sizeof text);
}

void lab_labels_draw(const lab_labels *labels) {
    for (int index = 0; index < labels->count; index++) {
        const lab_label *label = &labels->placed[index];
        if (label->text[0] != '\0') {
            pen_ink(INK_BLACK, 0.85);
            pen_box(label->plate, 4);
            pen_text((point){label->plate.x + PADDING,
                             label->plate.y + (TEXT_SIZE + 2) * labels->enlargement},
                     style_in(labels, label->colour), "%s", label->text);
        }
    }
}
