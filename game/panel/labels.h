/* Labels over the arena. They are collected while the overlays are drawn and written last, each as
 * near to its place as it can be without covering another, or anything that was kept clear. */
#ifndef PANEL_LABELS_H
#define PANEL_LABELS_H

#include "game/panel/pen.h"

enum {
    MOST_LABELS = 12,
    LABEL_BYTES = 48
};

typedef struct {
    box plate;
    ink colour;
    char text[LABEL_BYTES]; /* empty for an area that is only kept clear */
} lab_label;

/* Start it as zeros, but for the bounds and the enlargement. */
typedef struct {
    box bounds;
    double enlargement; /* of the text */
    lab_label placed[MOST_LABELS];
    int count;
} lab_labels;

void lab_labels_keep_clear(lab_labels *labels, box area);

/* side is a unit step from the anchor to where the label should stand, such as {0, -1} above. */
void lab_labels_add(lab_labels *labels, point anchor, point side, ink colour, const char *format,
                    ...) __attribute__((format(printf, 5, 6)));

void lab_labels_draw(const lab_labels *labels);

#endif
