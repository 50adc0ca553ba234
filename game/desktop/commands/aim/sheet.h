/* Rows of figures, printed as a table for people or as CSV or JSON for programs. */
#ifndef DESKTOP_AIM_SHEET_H
#define DESKTOP_AIM_SHEET_H

#include "engine/aim/analysis/cost.h"
#include "engine/aim/analysis/shot.h"

typedef enum {
    SHEET_TABLE,
    SHEET_CSV,
    SHEET_JSON
} sheet_format;

/* The words of --format, in that order. Ends with NULL. */
extern const char *const sheet_format_names[];

/* A row's figures. */
enum {
    FIGURE_MEAN_ERROR,
    FIGURE_WORST_ERROR,
    FIGURE_MEAN_MISS,
    FIGURE_WORST_MISS,
    FIGURE_HIT_RATE,
    FIGURE_SPEED_SPREAD,
    FIGURE_DIRECTION_MEAN,
    FIGURE_DIRECTION_WORST,
    FIGURE_DIRECTION_CODE,
    FIGURE_DIRECTION_TABLE,
    FIGURE_VELOCITY_MEAN,
    FIGURE_VELOCITY_WORST,
    FIGURE_VELOCITY_CODE,
    FIGURE_VELOCITY_TABLE,
    FIGURE_COUNT
};

typedef struct {
    const char *name;
    const char *command;          /* a last column; NULL in every row if there is none */
    double figures[FIGURE_COUNT]; /* rounded as they are printed; NAN is unavailable */
} sheet_row;

/* `cost` may be NULL. */
sheet_row sheet_row_of(const char *name, aim_summary summary, const aim_cost *cost);

/* A set of figures, as bits. */
#define FIGURES(first, last) ((2U << (last)) - (1U << (first)))

/* A table has only the figures that are asked for; the other formats have them all. */
void sheet_print(sheet_format format, const sheet_row *rows, int count, unsigned figures);

#endif
