#include "game/panel/pen.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define LINE_SPACING 1.35
#define LONGEST_TEXT 256

void pen_line(point from, point to, double width) {
    pen_stroke((point[]){from, to}, 2, width, 0);
}

void pen_dashes(point from, point to, double width) {
    pen_stroke((point[]){from, to}, 2, width, 4 * width);
}

void pen_arrow(point from, point to, double width, double head) {
    double angle = atan2(to.y - from.y, to.x - from.x);
    point along = {cos(angle), sin(angle)};
    point across = {-along.y, along.x};
    point neck = point_along(to, along, -head);
    pen_line(from, neck, width);
    pen_fill(
        (point[]){to, point_along(neck, across, head / 2), point_along(neck, across, -head / 2)},
        3);
}

void pen_dot(point centre, double radius) {
    pen_circle(centre, radius, 0);
}

double pen_text_width(pen_style style, const char *text) {
    return pen_measure(style.size, style.bold, text);
}

double pen_text(point at, pen_style style, const char *format, ...) {
    static const double share_before[] = {[PEN_CENTRE] = 0.5, [PEN_RIGHT] = 1};
    char text[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    double width = pen_text_width(style, text);
    pen_ink(style.colour, 1);
    pen_write((point){at.x - width * share_before[style.align], at.y}, style.size, style.bold,
              text);
    return width;
}

double pen_paragraph(point at, double width, pen_style style, const char *text) {
    double space = pen_text_width(style, " ");
    double used = 0;
    const char *line = text;
    for (const char *next = text; *next != '\0';) {
        char word[LONGEST_TEXT];
        size_t length = strcspn(next, " ");
        snprintf(word, sizeof word, "%.*s", (int)length, next);
        double needed = pen_text_width(style, word);
        if (used > 0 && used + needed > width) {
            pen_text(at, style, "%.*s", (int)(next - line), line);
            at.y += style.size * LINE_SPACING;
            line = next;
            used = 0;
        }
        used += needed + space;
        next += length + (next[length] == ' ');
    }
    pen_text(at, style, "%s", line);
    return at.y + style.size * LINE_SPACING;
}
